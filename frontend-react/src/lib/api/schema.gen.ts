// Written by `npm run generate`. Do not edit.

export interface paths {
    "/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Health */
        get: operations["health"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/options": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Sign In Options */
        get: operations["sign_in_options"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/register": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Register */
        post: operations["register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign In */
        post: operations["sign_in"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Me */
        get: operations["me"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sign Out */
        post: operations["sign_out"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/password": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Change Password */
        put: operations["change_password"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/users": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Users */
        get: operations["list_users"];
        put?: never;
        /** Add User */
        post: operations["add_user"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Tokens */
        get: operations["list_tokens"];
        put?: never;
        /**
         * Issue Token
         * @description A token for `/mcp`. No other route takes it.
         */
        post: operations["issue_token"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/auth/tokens/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Revoke Token */
        delete: operations["revoke_token"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/logs/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Events
         * @description The caller's own, or everyone's for an admin.
         */
        get: operations["list_events"];
        put?: never;
        /** Report Event */
        post: operations["report_event"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/logs/errors": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Errors
         * @description The caller's own, or everyone's for an admin. Equal errors are one entry with a count.
         */
        get: operations["list_errors"];
        put?: never;
        /** Report Error */
        post: operations["report_error"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/models/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Model Status */
        get: operations["get_model_status"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/models/usage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Usage
         * @description By day and feature. The caller's own, or everyone's for an admin.
         */
        get: operations["get_usage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/models/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Model Settings
         * @description No route returns a key.
         */
        get: operations["get_model_settings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/models/providers/{role}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Save Provider */
        put: operations["save_provider"];
        post?: never;
        /** Remove Provider */
        delete: operations["remove_provider"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/models/providers/{role}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Test Provider
         * @description Saves nothing.
         */
        post: operations["test_provider"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/models/limits": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set Limits */
        put: operations["set_limits"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/models/embedder": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Embedders */
        get: operations["list_embedders"];
        /**
         * Switch Embedder
         * @description Everyone's passages are embedded anew in the background. Search goes on meanwhile.
         */
        put: operations["switch_embedder"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/overview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Overview */
        get: operations["overview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/formats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Formats */
        get: operations["formats"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/embedder/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Retry Embedder */
        post: operations["retry_embedder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/summaries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Unsummarised */
        get: operations["unsummarised"];
        put?: never;
        /**
         * Write Summaries
         * @description Has the chat model summarise the materials that were added before it was.
         */
        post: operations["write_summaries"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/samples": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Samples
         * @description Adds a few notes in the reader's language. Asking again adds no second copy.
         */
        post: operations["samples"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/url": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Links
         * @description Those that are not materials yet, oldest first.
         */
        get: operations["list_links"];
        put?: never;
        /**
         * Add Link
         * @description A link that is rejected is a failure here.
         */
        post: operations["add_link"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/url/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add Links
         * @description Reports on each link, in the order of the text.
         */
        post: operations["add_links"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/url/access": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Video Access */
        get: operations["video_access"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/url/cookies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Save Cookies */
        put: operations["save_cookies"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/url/cookies/{site}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Forget Cookies */
        delete: operations["forget_cookies"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/url/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Link */
        get: operations["get_link"];
        put?: never;
        post?: never;
        /** Remove Link */
        delete: operations["remove_link"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/url/{id}/parts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Choose Parts */
        post: operations["choose_parts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/url/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Retry Link */
        post: operations["retry_link"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/upload/resumable": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Uploads
         * @description Those that are not materials yet.
         */
        get: operations["list_uploads"];
        put?: never;
        /**
         * Begin Upload
         * @description Resumes an unfinished upload of the same name, path and size.
         */
        post: operations["begin_upload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/upload/chunk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload Chunk
         * @description A chunk that comes again replaces the earlier one.
         */
        post: operations["upload_chunk"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/upload/resumable/{id}/finish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Finish Upload
         * @description Poll the upload until it is `ADDED`.
         */
        post: operations["finish_upload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/upload/resumable/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Upload */
        get: operations["get_upload"];
        put?: never;
        post?: never;
        /** Discard Upload */
        delete: operations["discard_upload"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Materials */
        get: operations["list_materials"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change Materials */
        patch: operations["change_materials"];
        trace?: never;
    };
    "/api/rag/materials/upload": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Upload */
        post: operations["upload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/text": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add Text */
        post: operations["add_text"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Delete Materials */
        post: operations["delete_materials"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Material */
        get: operations["get_material"];
        put?: never;
        post?: never;
        /** Delete Material */
        delete: operations["delete_material"];
        options?: never;
        head?: never;
        /** Change Material */
        patch: operations["change_material"];
        trace?: never;
    };
    "/api/rag/materials/{id}/content": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Save Edit */
        put: operations["save_edit"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/{id}/file": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get File */
        get: operations["get_file"];
        /** Replace File */
        put: operations["replace_file"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/{id}/picture": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Picture
         * @description One of the `pictures` of its preview.
         */
        get: operations["get_picture"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/{id}/reindex": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Reindex */
        post: operations["reindex"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/{id}/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Versions */
        get: operations["list_versions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/{id}/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Preview */
        get: operations["preview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/{id}/subtitles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Subtitles */
        get: operations["get_subtitles"];
        /** Pair Subtitles */
        put: operations["pair_subtitles"];
        post?: never;
        /** Unpair Subtitles */
        delete: operations["unpair_subtitles"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/{id}/transcript": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Correct Transcript */
        patch: operations["correct_transcript"];
        trace?: never;
    };
    "/api/rag/materials/{id}/playback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Playback */
        get: operations["get_playback"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/media/{ticket}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Play */
        get: operations["play"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/folders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Folders
         * @description The whole tree.
         */
        get: operations["list_folders"];
        put?: never;
        post?: never;
        /**
         * Delete Folder
         * @description With every material in it.
         */
        delete: operations["delete_folder"];
        options?: never;
        head?: never;
        /** Change Folder */
        patch: operations["change_folder"];
        trace?: never;
    };
    "/api/rag/sync": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Plan Sync */
        post: operations["plan_sync"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/attachments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Upload Attachment */
        post: operations["upload_attachment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/{id}/attachment": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Attachment */
        get: operations["get_attachment"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/{id}/link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Follow Link */
        get: operations["follow_link"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Search
         * @description Best first, with no guard: the last may have little to do with the question.
         */
        post: operations["search"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/materials/{id}/evidences": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Passages
         * @description A material's passages, in reading order.
         */
        get: operations["list_passages"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/query": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ask */
        post: operations["ask"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/query/tasks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask Later
         * @description Answered by a worker, so that it survives a closed page or a restart.
         */
        post: operations["ask_later"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/query/tasks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Query */
        get: operations["get_query"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/query/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Queries */
        get: operations["list_queries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/query/history/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete Query */
        delete: operations["delete_query"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/answers/{id}/diagnostics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Diagnostics
         * @description How an answer came about, whether a query's or a turn's: one report for each question in it.
         */
        get: operations["get_diagnostics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/explanations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Explain
         * @description From the model's general knowledge. Nothing of the user's materials is sent, cited or checked.
         */
        post: operations["explain"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/explanations/find": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Find Explanation
         * @description The one that was asked for earlier, if any. It calls no model.
         */
        post: operations["find_explanation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/explanations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Explanation */
        get: operations["get_explanation"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/rag/explanations/{id}/save": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Save Explanation */
        post: operations["save_explanation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/cards": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Cards */
        get: operations["list_cards"];
        put?: never;
        /** Add Card */
        post: operations["add_card"];
        delete?: never;
        options?: never;
        head?: never;
        /** Edit Cards */
        patch: operations["edit_cards"];
        trace?: never;
    };
    "/api/reviews/cards/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add Cards */
        post: operations["add_cards"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/cards/suspend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Suspend Cards
         * @description Their repeats in other decks follow, and are counted.
         */
        post: operations["suspend_cards"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/cards/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Delete Cards */
        post: operations["delete_cards"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/cards/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Card */
        get: operations["get_card"];
        put?: never;
        post?: never;
        /** Delete Card */
        delete: operations["delete_card"];
        options?: never;
        head?: never;
        /** Edit Card */
        patch: operations["edit_card"];
        trace?: never;
    };
    "/api/reviews/due": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Due Cards */
        get: operations["list_due_cards"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/cram": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Cram Cards
         * @description Every card that is not suspended, due or not. Do not grade them.
         */
        get: operations["list_cram_cards"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/cards/{id}/grade": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Grade Card */
        post: operations["grade_card"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/log": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Reviews */
        get: operations["list_reviews"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/log/{id}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Undo Review */
        post: operations["undo_review"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Review Settings */
        get: operations["get_review_settings"];
        /** Change Review Settings */
        put: operations["change_review_settings"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/statistics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Review Statistics */
        get: operations["review_statistics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/overview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Review Overview */
        get: operations["review_overview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/due-groups": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Due Groups
         * @description Every deck, due or not, in the order of study.
         */
        get: operations["list_due_groups"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/folders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Review Folders */
        get: operations["list_review_folders"];
        put?: never;
        /** Create Review Folder */
        post: operations["create_review_folder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/folders/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Review Folder */
        get: operations["get_review_folder"];
        put?: never;
        post?: never;
        /**
         * Delete Review Folder
         * @description Its decks go back to the main page.
         */
        delete: operations["delete_review_folder"];
        options?: never;
        head?: never;
        /** Rename Review Folder */
        patch: operations["rename_review_folder"];
        trace?: never;
    };
    "/api/reviews/materials/folder": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** File Decks */
        put: operations["file_decks"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/materials/order": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Order Decks */
        put: operations["order_decks"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/materials/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Deck */
        get: operations["get_deck"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/materials/{id}/generate": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Generate Cards
         * @description Starts at once, also for a material that was skipped.
         */
        post: operations["generate_cards"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/materials/{id}/run": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Stop Generating
         * @description Drops the run, whether it is waiting, running or held. The deck keeps the cards that it had.
         */
        delete: operations["stop_generating"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/materials/{id}/held": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Held Cards */
        get: operations["get_held_cards"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/materials/{id}/held/decide": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Decide Held Cards */
        post: operations["decide_held_cards"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/generation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Line */
        get: operations["get_line"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/generation/offers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Offers */
        get: operations["list_offers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/generation/queue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Queued Runs */
        get: operations["list_queued_runs"];
        put?: never;
        /** Queue Decks */
        post: operations["queue_decks"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/generation/order": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Reorder Runs */
        put: operations["reorder_runs"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/generation/pause": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Pause Line */
        put: operations["pause_line"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/materials/{id}/rewrite": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Rewrite */
        get: operations["get_rewrite"];
        put?: never;
        /**
         * Request Rewrite
         * @description It takes the place of the deck's last preview.
         */
        post: operations["request_rewrite"];
        /** Discard Rewrite */
        delete: operations["discard_rewrite"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/materials/{id}/rewrite/apply": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Apply Rewrite */
        post: operations["apply_rewrite"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/career/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Actions
         * @description By due date. Those with none come last.
         */
        get: operations["list_actions"];
        put?: never;
        /** Add Action */
        post: operations["add_action"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/career/actions/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Edit Action */
        put: operations["edit_action"];
        post?: never;
        /** Delete Action */
        delete: operations["delete_action"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/career/actions/{id}/done": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Tick Action */
        put: operations["tick_action"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/career/profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Career Profile */
        get: operations["get_career_profile"];
        /** Save Career Profile */
        put: operations["save_career_profile"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/career/facts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Confirm Fact
         * @description It is edited and deleted in the library, like any other material.
         */
        post: operations["confirm_fact"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/career/postings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Postings */
        get: operations["list_postings"];
        put?: never;
        /** Add Posting */
        post: operations["add_posting"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/career/postings/batch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add Postings
         * @description Texts, then links. If one is refused, none is added.
         */
        post: operations["add_postings"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/career/postings/upload": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload Posting
         * @description A document or a screenshot.
         */
        post: operations["upload_posting"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/career/postings/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Delete Postings */
        post: operations["delete_postings"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/career/postings/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Posting */
        get: operations["get_posting"];
        put?: never;
        post?: never;
        /** Delete Posting */
        delete: operations["delete_posting"];
        options?: never;
        head?: never;
        /** Correct Posting */
        patch: operations["correct_posting"];
        trace?: never;
    };
    "/api/career/postings/{id}/analyse": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Analyse Posting
         * @description Tries a failed one again, or replaces an analysis and its corrections with a new one.
         */
        post: operations["analyse_posting"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/career/postings/{id}/skip-model": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Skip Model For Posting
         * @description Ends the wait for a slow or busy model, and takes the rules' analysis.
         */
        post: operations["skip_model_for_posting"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/career/applications/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import Applications
         * @description Takes CSV, XLSX or XLS. With `overwrites`, a row also changes an application that it differs from.
         */
        post: operations["import_applications"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/career/applications/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export Applications
         * @description The file itself. Its labels follow `Accept-Language`. `ics` leaves out the rejected and the closed.
         */
        get: operations["export_applications"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/career/applications/{id}/calendar": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export Application Dates
         * @description An `.ics` file.
         */
        get: operations["export_application_dates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/career/applications": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Applications
         * @description The newest first.
         */
        get: operations["list_applications"];
        put?: never;
        /**
         * Add Application
         * @description `postingId` alone is enough: the company, role, place and salary are then the posting's.
         */
        post: operations["add_application"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/career/applications/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Application */
        get: operations["get_application"];
        put?: never;
        post?: never;
        /** Delete Application */
        delete: operations["delete_application"];
        options?: never;
        head?: never;
        /** Edit Application */
        patch: operations["edit_application"];
        trace?: never;
    };
    "/api/career/applications/{id}/timeline": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Timeline
         * @description The newest first.
         */
        get: operations["list_timeline"];
        put?: never;
        /** Add Timeline Note */
        post: operations["add_timeline_note"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/career/applications/{id}/timeline/{entryId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete Timeline Note
         * @description Only a note can be deleted.
         */
        delete: operations["delete_timeline_note"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/resumes/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check Claim
         * @description Whether the user's resumes, own work and confirmed facts support a line. It changes nothing.
         */
        post: operations["check_claim"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/resumes/rewrites": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Resume Rewrites */
        get: operations["list_resume_rewrites"];
        put?: never;
        /**
         * Start Resume Rewrite
         * @description Poll it while it is `WORKING`.
         */
        post: operations["start_resume_rewrite"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/resumes/rewrites/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Resume Rewrite */
        get: operations["get_resume_rewrite"];
        put?: never;
        post?: never;
        /** Delete Resume Rewrite */
        delete: operations["delete_resume_rewrite"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/resumes/rewrites/{id}/moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Move In Resume Rewrite
         * @description Answers a question, decides on a draft, goes to another task, or finishes.
         */
        post: operations["move_in_resume_rewrite"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/resumes/rewrites/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Retry Resume Rewrite */
        post: operations["retry_resume_rewrite"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/resumes/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import Resume
         * @description PDF, DOCX, Markdown, text, HTML, JSON Resume or a picture. It is PENDING until it has been read.
         */
        post: operations["import_resume"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/resumes/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Retry Resume Import */
        post: operations["retry_resume_import"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/resumes/{id}/skip-model": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Skip Model For Resume
         * @description Ends the wait for a slow or busy model, and takes the rules' reading.
         */
        post: operations["skip_model_for_resume"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/resumes/{id}/original": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download Original Resume */
        get: operations["download_original_resume"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/resumes/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Resume */
        get: operations["get_resume"];
        put?: never;
        post?: never;
        /**
         * Delete Resume
         * @description With all its versions, also those that were sent.
         */
        delete: operations["delete_resume"];
        options?: never;
        head?: never;
        /** Rename Resume */
        patch: operations["rename_resume"];
        trace?: never;
    };
    "/api/resumes/{id}/photo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Set Resume Photo */
        put: operations["set_resume_photo"];
        post?: never;
        /** Remove Resume Photo */
        delete: operations["remove_resume_photo"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/resumes/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Export Resume
         * @description The current version, unless another is named.
         *
         *     `X-Missing-Characters` has, percent-encoded, the characters that a PDF could not draw.
         */
        get: operations["export_resume"];
        put?: never;
        /**
         * Export Resume Draft
         * @description The same, of a document that need not have been saved.
         */
        post: operations["export_resume_draft"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/resumes/{id}/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Preview Resume
         * @description The pages of the PDF. The resume lends its photo.
         */
        post: operations["preview_resume"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/resumes/{id}/screener": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Read Resume Back
         * @description The text that a program reads from the PDF.
         */
        post: operations["read_resume_back"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/resumes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Resumes */
        get: operations["list_resumes"];
        put?: never;
        /**
         * Start Resume
         * @description A blank one, with the usual sections.
         */
        post: operations["start_resume"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/resumes/applications/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Resumes Of Application */
        get: operations["resumes_of_application"];
        /**
         * Mark Resume Sent
         * @description Records which version was sent. A null forgets it.
         */
        put: operations["mark_resume_sent"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/resumes/{id}/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Resume Versions */
        get: operations["list_resume_versions"];
        put?: never;
        /**
         * Save Resume Version
         * @description 409 if `base` is no longer the current version, unless the new one is tailored.
         */
        post: operations["save_resume_version"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/resumes/{id}/versions/{version}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Resume Version */
        get: operations["get_resume_version"];
        put?: never;
        post?: never;
        /** Delete Resume Version */
        delete: operations["delete_resume_version"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/resumes/{id}/versions/{version}/diff": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Diff Resume Version
         * @description From its parent, or from the version `against`.
         */
        get: operations["diff_resume_version"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/resumes/{id}/versions/{version}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Restore Resume Version */
        post: operations["restore_resume_version"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/readiness/topics/cards": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Topic Cards */
        get: operations["list_topic_cards"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/readiness/topics/due": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Due Topic Cards
         * @description Its cards that are due or new, in any folder and whatever the daily limits.
         */
        get: operations["list_due_topic_cards"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/readiness/topics/links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Link To Topic
         * @description Attaches or detaches a folder or a card, for every posting that asks for the topic.
         */
        put: operations["link_to_topic"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/readiness/topics/links/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete Topic Link */
        delete: operations["delete_topic_link"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/readiness/topics/ticks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Tick Topic
         * @description Says whether the user has a degree, or years of experience, that a posting asks for.
         */
        put: operations["tick_topic"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/readiness/postings/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Requirement Map
         * @description Worked out for each request, so it reflects a rating at once.
         */
        get: operations["get_requirement_map"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/readiness/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Posting Reports */
        get: operations["list_posting_reports"];
        put?: never;
        /** Create Posting Report */
        post: operations["create_posting_report"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/readiness/reports/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Posting Report */
        get: operations["get_posting_report"];
        put?: never;
        post?: never;
        /** Delete Posting Report */
        delete: operations["delete_posting_report"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/readiness/reports/{id}/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Stream Posting Report
         * @description `progress` events with a `stage`, `done` and `total`; `error` if it failed; and `done`.
         */
        get: operations["stream_posting_report"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/readiness/reports/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Retry Posting Report */
        post: operations["retry_posting_report"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/readiness/reports/{id}/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add Report Actions
         * @description Counts the new ones. A topic that has an action item already gets no second.
         */
        post: operations["add_report_actions"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/readiness/plan": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Interview Plan
         * @description For every interview in the next 60 days.
         */
        get: operations["get_interview_plan"];
        /**
         * Save Interview Plan
         * @description From now on its cards lead the day's review.
         */
        put: operations["save_interview_plan"];
        post?: never;
        /**
         * End Interview Plan
         * @description Its action items stay.
         */
        delete: operations["end_interview_plan"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/practice/interviews/asked": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Asked Lists */
        get: operations["list_asked_lists"];
        put?: never;
        /**
         * Add Asked List
         * @description Makes a card of each question that the notes answer. Read it again until `isWorking` is false.
         */
        post: operations["add_asked_list"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/practice/interviews/asked/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Asked List */
        get: operations["get_asked_list"];
        put?: never;
        post?: never;
        /** Delete Asked List */
        delete: operations["delete_asked_list"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/practice/interviews/asked/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Retry Asked List
         * @description Looks again for those that the notes did not answer.
         */
        post: operations["retry_asked_list"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/practice/interviews/asked/{id}/questions/{position}/answer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Answer Asked Question
         * @description Makes a card with the user's own answer, for a question that has none.
         */
        put: operations["answer_asked_question"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/practice/interviews": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Interviews */
        get: operations["list_interviews"];
        put?: never;
        /**
         * Start Interview
         * @description Read it again until `isThinking` is false, here and after each answer.
         */
        post: operations["start_interview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/practice/interviews/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Interview */
        get: operations["get_interview"];
        put?: never;
        post?: never;
        /** Delete Interview */
        delete: operations["delete_interview"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/practice/interviews/{id}/turns/{turnId}/answer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Answer Interview Turn
         * @description A recording that has been heard stays with the answer. Any other is discarded.
         */
        put: operations["answer_interview_turn"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/practice/interviews/{id}/turns/{turnId}/recording": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Interview Recording */
        get: operations["get_interview_recording"];
        /**
         * Record Interview Answer
         * @description It is transcribed, and answers nothing until the user sends the text.
         */
        put: operations["record_interview_answer"];
        post?: never;
        /** Discard Interview Recording */
        delete: operations["discard_interview_recording"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/practice/interviews/{id}/end": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * End Interview
         * @description Before its last question. The report covers what was answered.
         */
        post: operations["end_interview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/practice/interviews/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Retry Interview */
        post: operations["retry_interview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/practice/interviews/{id}/questions/{position}/disputes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Dispute Interview Mark */
        put: operations["dispute_interview_mark"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/practice/grade": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Grade Answer
         * @description Judges an answer against a reference of your own. Nothing is saved.
         */
        post: operations["grade_answer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/practice/quizzes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Unfinished Quizzes
         * @description Finished ones are in the history.
         */
        get: operations["list_unfinished_quizzes"];
        put?: never;
        /** Start Quiz */
        post: operations["start_quiz"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/practice/quizzes/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Quiz */
        get: operations["get_quiz"];
        put?: never;
        post?: never;
        /** Delete Quiz */
        delete: operations["delete_quiz"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/practice/quizzes/{id}/turns": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take Quiz Turn
         * @description Answers the current question, asks the coach about it, skips it, or ends the quiz.
         */
        post: operations["take_quiz_turn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/practice/quizzes/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Retry Quiz */
        post: operations["retry_quiz"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/practice/quizzes/{id}/questions/{position}/disputes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Dispute Quiz Mark */
        put: operations["dispute_quiz_mark"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/practice/quizzes/{id}/note": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Save Quiz Note */
        post: operations["save_quiz_note"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/practice/quizzes/{id}/cards": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make Quiz Cards */
        post: operations["make_quiz_cards"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/practice/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Practice History
         * @description Finished quizzes and mock interviews, newest first.
         */
        get: operations["list_practice_history"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/practice/insights": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Training Insights
         * @description Weak topics and the points most often missed, from the latest ten quizzes.
         */
        get: operations["get_training_insights"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/today/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count Todays Cards */
        get: operations["count_todays_cards"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/today/due": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Todays Cards
         * @description The interview plan's cards, then those that are due in every folder.
         */
        get: operations["list_todays_cards"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/today/score": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Readiness Score */
        get: operations["get_readiness_score"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/today/salary": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Compare Salaries */
        get: operations["compare_salaries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/today/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Career Reports */
        get: operations["list_career_reports"];
        put?: never;
        /** Save Career Report */
        post: operations["save_career_report"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/today/reports/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Career Report */
        get: operations["get_career_report"];
        put?: never;
        post?: never;
        /** Delete Career Report */
        delete: operations["delete_career_report"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/page-data/dashboard": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Dashboard */
        get: operations["get_dashboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/page-data/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get User Settings
         * @description Each is changed through its own route.
         */
        get: operations["get_user_settings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/find": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find Things
         * @description Up to five of each kind whose names hold every word: those that begin so, and then the newest.
         */
        get: operations["find_things"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/memories": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Memories
         * @description Newest first. With `q`, one page of the best matches, by words and by meaning.
         */
        get: operations["list_memories"];
        put?: never;
        /** Add Memory */
        post: operations["add_memory"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/memories/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Edit Memory
         * @description Saves a new version.
         */
        put: operations["edit_memory"];
        post?: never;
        /**
         * Erase Memory
         * @description For good, with every version.
         */
        delete: operations["erase_memory"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/memories/{id}/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Memory Versions */
        get: operations["list_memory_versions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/memories/{id}/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Confirm Memory */
        post: operations["confirm_memory"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/memories/{id}/archive": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Archive Memory
         * @description It is no longer recalled, nor suggested again.
         */
        post: operations["archive_memory"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/memories/{id}/restore": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Restore Memory */
        post: operations["restore_memory"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/benchmarks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Benchmark Switch */
        get: operations["get_benchmark_switch"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/benchmarks/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Benchmarks */
        get: operations["list_benchmarks"];
        put?: never;
        /**
         * Start Benchmark
         * @description On a throwaway instance, with a scripted model: it reads nobody's data and spends no tokens.
         */
        post: operations["start_benchmark"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/benchmarks/runs/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Benchmark */
        get: operations["get_benchmark"];
        put?: never;
        post?: never;
        /**
         * Delete Benchmark
         * @description Also stops it.
         */
        delete: operations["delete_benchmark"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/benchmarks/runs/{id}/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download Audit */
        get: operations["download_audit"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/tasks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Create Task */
        post: operations["create_task"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/conversations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Conversations */
        get: operations["list_conversations"];
        put?: never;
        /**
         * Open Conversation
         * @description A blank DRAFT. Its first message starts it.
         */
        post: operations["open_conversation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/tasks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Task */
        get: operations["get_task"];
        put?: never;
        post?: never;
        /** Delete Task */
        delete: operations["delete_task"];
        options?: never;
        head?: never;
        /** Change Task */
        patch: operations["change_task"];
        trace?: never;
    };
    "/api/agent/tasks/{id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Turns
         * @description Newest first.
         */
        get: operations["list_turns"];
        put?: never;
        /** Send Message */
        post: operations["send_message"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/tasks/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Cancel Turn */
        post: operations["cancel_turn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/tasks/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Retry Turn */
        post: operations["retry_turn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/tasks/{id}/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Stream Task
         * @description `task`, an `agent_event` for each step, `error` if the turn failed, and `done`, also at a pause.
         */
        get: operations["stream_task"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/tasks/{id}/reviews/{reviewId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Approval */
        get: operations["get_approval"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Edit Proposal */
        patch: operations["edit_proposal"];
        trace?: never;
    };
    "/api/agent/tasks/{id}/reviews/{reviewId}/decide": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Decide Approval
         * @description Repeating a decision changes nothing. TARGET_CHANGED and APPROVAL_EXPIRED call for `renew`.
         */
        post: operations["decide_approval"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/tasks/{id}/reviews/{reviewId}/renew": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Renew Approval
         * @description Proposes it again, as a new approval.
         */
        post: operations["renew_approval"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/operations/{id}/undo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Undo Operation */
        post: operations["undo_operation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/conversation-folders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Conversation Folders */
        get: operations["list_conversation_folders"];
        put?: never;
        /** Create Conversation Folder */
        post: operations["create_conversation_folder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/conversation-folders/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete Conversation Folder */
        delete: operations["delete_conversation_folder"];
        options?: never;
        head?: never;
        /** Rename Conversation Folder */
        patch: operations["rename_conversation_folder"];
        trace?: never;
    };
    "/api/agent/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Agent Settings */
        get: operations["get_agent_settings"];
        /** Change Agent Settings */
        put: operations["change_agent_settings"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/agent/tools": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Tools */
        get: operations["list_tools"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Export Cards
         * @description The file itself, named in `Content-Disposition`. Its labels follow `Accept-Language`.
         */
        post: operations["export_cards"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/imports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Anki Imports
         * @description The newest first.
         */
        get: operations["list_anki_imports"];
        put?: never;
        /**
         * Import Anki Package
         * @description Takes an `.apkg` or a `.colpkg`.
         */
        post: operations["import_anki_package"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/reviews/imports/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Anki Import */
        get: operations["get_anki_import"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/phone": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Phone Access */
        get: operations["get_phone_access"];
        /**
         * Switch Phone Access
         * @description Takes effect before it answers, and lasts across restarts.
         */
        put: operations["switch_phone_access"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/account/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Request Account Export */
        post: operations["request_account_export"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/account/export/{ticket}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download Account Export */
        get: operations["download_account_export"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/account/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Delete Account
         * @description It cannot be undone. If the admin does it, the next start prints a link that creates another.
         */
        post: operations["delete_account"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/overview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get System Overview */
        get: operations["get_system_overview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/jobs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Jobs
         * @description Everyone's, the newest first.
         */
        get: operations["list_jobs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/jobs/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Cancel Job */
        post: operations["cancel_job"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/admin/jobs/{id}/retry": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Retry Job */
        post: operations["retry_job"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get Metrics
         * @description In Prometheus's text format. The bearer is `XUEJI_METRICS_TOKEN`, or the admin.
         */
        get: operations["get_metrics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** Acceptance */
        Acceptance: {
            /**
             * Cardids
             * @description Null for every proposal.
             */
            cardIds?: string[] | null;
        };
        /** AccountDeletion */
        AccountDeletion: {
            /** Password */
            password: string;
        };
        /** AccountExport */
        AccountExport: {
            /**
             * Url
             * @description It needs no header, so a browser can save it straight to disk. Good for a minute.
             */
            url: string;
        };
        /** Action */
        Action: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Title */
            title: string;
            /** Detail */
            detail: string;
            /** Duedate */
            dueDate: string | null;
            /** Applicationid */
            applicationId: string | null;
            /** Isdone */
            isDone: boolean;
            /** Doneat */
            doneAt: string | null;
            /** Evidences */
            evidences: components["schemas"]["Evidence"][];
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
            /**
             * Updatedat
             * Format: date-time
             */
            updatedAt: string;
        };
        /** AddedPosting */
        AddedPosting: {
            /** Title */
            title: string;
            /** Company */
            company: string;
            /** Place */
            place: string;
            /** Salary */
            salary: string;
            /** Duties */
            duties: string[];
            /** Requirements */
            requirements: components["schemas"]["Requirement"][];
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Status
             * @description One in which nothing was found is `FAILED`, never `READY`.
             * @enum {string}
             */
            status: "PENDING" | "READY" | "FAILED";
            /** Url */
            url: string | null;
            /** Filename */
            filename: string | null;
            /**
             * Mode
             * @description While `PENDING`, `model` means that only the model is waited for.
             * @enum {string}
             */
            mode: "extractive" | "model";
            /** Iscorrected */
            isCorrected: boolean;
            notice: string | null;
            error: string | null;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
            /**
             * Isduplicate
             * @description It was there already, and this is the earlier one.
             */
            isDuplicate: boolean;
        };
        /**
         * AgentEvent
         * @description The data of an `agent_event`.
         */
        AgentEvent: {
            /**
             * Seq
             * @description Also the SSE id.
             */
            seq: number;
            /**
             * Turnid
             * Format: uuid
             */
            turnId: string;
            /**
             * Step
             * @enum {string}
             */
            step: "title" | "restore" | "summarise" | "route" | "recall" | "plan" | "act" | "tailor" | "accept" | "repair" | "propose" | "decide" | "apply" | "write" | "answer" | "stop";
            summary: string;
            /** Tool */
            tool: string | null;
            /**
             * Outcome
             * @description With `act`.
             */
            outcome: ("RAN" | "FAILED" | "REFUSED") | null;
            /**
             * Plan
             * @description The plan as it now stands, when that has changed.
             */
            plan: components["schemas"]["PlanStep"][] | null;
            /** @description With `write`: the answer so far, which replaces the last. */
            written: components["schemas"]["Written"] | null;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
        };
        /** AgentSettings */
        AgentSettings: {
            /** Websearch */
            webSearch: boolean;
            /** Fetchwebpage */
            fetchWebpage: boolean;
            /**
             * Hassearchkey
             * @description Web search also needs TAVILY_API_KEY on the server.
             */
            hasSearchKey: boolean;
        };
        /** AgentSettingsChange */
        AgentSettingsChange: {
            /** Websearch */
            webSearch: boolean;
            /** Fetchwebpage */
            fetchWebpage: boolean;
        };
        /** AnkiImport */
        AnkiImport: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Filename */
            filename: string;
            /**
             * Status
             * @description Poll until DONE or FAILED. While INDEXING, the cards are in and wait for their evidence.
             * @enum {string}
             */
            status: "PENDING" | "IMPORTING" | "INDEXING" | "DONE" | "FAILED";
            /** @description Why it failed. To retry, send the file again. */
            error: string | null;
            /**
             * Cardcount
             * @description Usable cards in the file. 0 until it has been read.
             */
            cardCount: number;
            /**
             * Donecount
             * @description Those of them that have been dealt with.
             */
            doneCount: number;
            /** Addedcount */
            addedCount: number;
            /**
             * Updatedcount
             * @description Cards that were here already, and whose wording changed.
             */
            updatedCount: number;
            /**
             * Reviewcount
             * @description Reviews that were not here before.
             */
            reviewCount: number;
            /**
             * Decks
             * @description Cards that Xueji exported stay in their own decks.
             */
            decks: components["schemas"]["ImportedDeck"][];
            /** Leftout */
            leftOut: components["schemas"]["LeftOut"][];
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
        };
        /** Answer */
        Answer: {
            /**
             * Answerstatus
             * @enum {string}
             */
            answerStatus: "ANSWERED" | "REFUSED";
            /**
             * Parts
             * @default []
             */
            parts: components["schemas"]["AnswerPart"][];
            refusalReason: string | null;
            /**
             * Nearest
             * @description After a refusal, the materials that came closest.
             * @default []
             */
            nearest: components["schemas"]["NearMaterial"][];
            /**
             * Mode
             * @default extractive
             * @enum {string}
             */
            mode: "extractive" | "model";
            notice: string | null;
            /**
             * Links
             * @default []
             */
            links: components["schemas"]["PageLink"][];
            /**
             * Websources
             * @description Pages that it drew on. They are not the user's notes.
             * @default []
             */
            webSources: components["schemas"]["WebSource"][];
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Answer
             * @description The parts as one text, with `[n]` citations. Empty when refused.
             */
            answer: string;
            /** Evidences */
            evidences: components["schemas"]["Evidence"][];
        };
        /** AnswerPart */
        AnswerPart: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "text" | "item" | "code";
            /**
             * Text
             * @description Plain text, never markup.
             */
            text: string;
            /**
             * Citations
             * @description Positions in `evidences`, from 1.
             */
            citations: number[];
        };
        /** AnswerRecording */
        AnswerRecording: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Status
             * @enum {string}
             */
            status: "TRANSCRIBING" | "HEARD" | "FAILED";
            /**
             * Transcript
             * @description As it was recognised. The answer is what the user made of it.
             */
            transcript: string;
            /** Seconds */
            seconds: number | null;
            error: string | null;
        };
        /** AnswerToGrade */
        AnswerToGrade: {
            /** Question */
            question: string;
            /** Reference */
            reference: string;
            /** Answer */
            answer: string;
        };
        /**
         * AnswerWords
         * @description A span of the judged answer.
         */
        AnswerWords: {
            /** Start */
            start: number;
            /** End */
            end: number;
            /** Text */
            text: string;
        };
        /** Application */
        Application: {
            /** Postingid */
            postingId: string | null;
            /**
             * Company
             * @default
             */
            company: string;
            /**
             * Role
             * @default
             */
            role: string;
            /**
             * Place
             * @default
             */
            place: string;
            /**
             * Salary
             * @description As advertised.
             * @default
             */
            salary: string;
            /**
             * Link
             * @default
             */
            link: string;
            /**
             * Stage
             * @default INTERESTED
             * @enum {string}
             */
            stage: "INTERESTED" | "PREPARING" | "APPLIED" | "SCREENING" | "WRITTEN_TEST" | "FIRST_ROUND" | "SECOND_ROUND" | "HR_ROUND" | "OFFER" | "REJECTED" | "CLOSED" | "TO_CONFIRM";
            /**
             * Stagewords
             * @description What an imported sheet said, if not just the stage's name.
             * @default
             */
            stageWords: string;
            /**
             * Priority
             * @default MEDIUM
             * @enum {string}
             */
            priority: "HIGH" | "MEDIUM" | "LOW";
            /**
             * Channel
             * @default
             */
            channel: string;
            /**
             * Contacts
             * @default []
             */
            contacts: components["schemas"]["ApplicationContact-Output"][];
            /** Appliedon */
            appliedOn: string | null;
            /** Deadline */
            deadline: string | null;
            /** Interviewat */
            interviewAt: string | null;
            /**
             * Nextaction
             * @default
             */
            nextAction: string;
            /** Nextactiondate */
            nextActionDate: string | null;
            offer: components["schemas"]["xueji__career__applications__schemas__Offer-Output"];
            rejection: components["schemas"]["Rejection-Output"];
            /**
             * Notes
             * @default
             */
            notes: string;
            /**
             * Extras
             * @description Imported cells that fit no field, by their heading.
             * @default {}
             */
            extras: {
                [key: string]: string;
            };
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Revision */
            revision: number;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
            /**
             * Updatedat
             * Format: date-time
             */
            updatedAt: string;
        };
        /** ApplicationContact */
        "ApplicationContact-Input": {
            /**
             * Name
             * @default
             */
            name?: string;
            /**
             * Role
             * @default
             */
            role?: string;
            /**
             * Reach
             * @description An email address, a phone number or an account.
             * @default
             */
            reach?: string;
        };
        /** ApplicationContact */
        "ApplicationContact-Output": {
            /**
             * Name
             * @default
             */
            name: string;
            /**
             * Role
             * @default
             */
            role: string;
            /**
             * Reach
             * @description An email address, a phone number or an account.
             * @default
             */
            reach: string;
        };
        /**
         * ApplicationEdit
         * @description Only the fields that are sent change, also inside `offer` and `rejection`.
         */
        ApplicationEdit: {
            /** Postingid */
            postingId?: string | null;
            /**
             * Company
             * @default
             */
            company?: string;
            /**
             * Role
             * @default
             */
            role?: string;
            /**
             * Place
             * @default
             */
            place?: string;
            /**
             * Salary
             * @description As advertised.
             * @default
             */
            salary?: string;
            /**
             * Link
             * @default
             */
            link?: string;
            /**
             * Stage
             * @default INTERESTED
             * @enum {string}
             */
            stage?: "INTERESTED" | "PREPARING" | "APPLIED" | "SCREENING" | "WRITTEN_TEST" | "FIRST_ROUND" | "SECOND_ROUND" | "HR_ROUND" | "OFFER" | "REJECTED" | "CLOSED" | "TO_CONFIRM";
            /**
             * Stagewords
             * @description What an imported sheet said, if not just the stage's name.
             * @default
             */
            stageWords?: string;
            /**
             * Priority
             * @default MEDIUM
             * @enum {string}
             */
            priority?: "HIGH" | "MEDIUM" | "LOW";
            /**
             * Channel
             * @default
             */
            channel?: string;
            /**
             * Contacts
             * @default []
             */
            contacts?: components["schemas"]["ApplicationContact-Input"][];
            /** Appliedon */
            appliedOn?: string | null;
            /** Deadline */
            deadline?: string | null;
            /** Interviewat */
            interviewAt?: string | null;
            /**
             * Nextaction
             * @default
             */
            nextAction?: string;
            /** Nextactiondate */
            nextActionDate?: string | null;
            offer?: components["schemas"]["Offer-Input"];
            rejection?: components["schemas"]["Rejection-Input"];
            /**
             * Notes
             * @default
             */
            notes?: string;
            /**
             * Extras
             * @description Imported cells that fit no field, by their heading.
             * @default {}
             */
            extras?: {
                [key: string]: string;
            };
            /**
             * Revision
             * @description The one that was edited. If it is no longer current, this is refused.
             */
            revision: number;
        };
        /**
         * ApplicationFields
         * @description All that the user can write.
         */
        ApplicationFields: {
            /** Postingid */
            postingId?: string | null;
            /**
             * Company
             * @default
             */
            company?: string;
            /**
             * Role
             * @default
             */
            role?: string;
            /**
             * Place
             * @default
             */
            place?: string;
            /**
             * Salary
             * @description As advertised.
             * @default
             */
            salary?: string;
            /**
             * Link
             * @default
             */
            link?: string;
            /**
             * Stage
             * @default INTERESTED
             * @enum {string}
             */
            stage?: "INTERESTED" | "PREPARING" | "APPLIED" | "SCREENING" | "WRITTEN_TEST" | "FIRST_ROUND" | "SECOND_ROUND" | "HR_ROUND" | "OFFER" | "REJECTED" | "CLOSED" | "TO_CONFIRM";
            /**
             * Stagewords
             * @description What an imported sheet said, if not just the stage's name.
             * @default
             */
            stageWords?: string;
            /**
             * Priority
             * @default MEDIUM
             * @enum {string}
             */
            priority?: "HIGH" | "MEDIUM" | "LOW";
            /**
             * Channel
             * @default
             */
            channel?: string;
            /**
             * Contacts
             * @default []
             */
            contacts?: components["schemas"]["ApplicationContact-Input"][];
            /** Appliedon */
            appliedOn?: string | null;
            /** Deadline */
            deadline?: string | null;
            /** Interviewat */
            interviewAt?: string | null;
            /**
             * Nextaction
             * @default
             */
            nextAction?: string;
            /** Nextactiondate */
            nextActionDate?: string | null;
            offer?: components["schemas"]["Offer-Input"];
            rejection?: components["schemas"]["Rejection-Input"];
            /**
             * Notes
             * @default
             */
            notes?: string;
            /**
             * Extras
             * @description Imported cells that fit no field, by their heading.
             * @default {}
             */
            extras?: {
                [key: string]: string;
            };
        };
        /** ApplicationImport */
        ApplicationImport: {
            /** Rows */
            rows: components["schemas"]["ImportedRow"][];
            /**
             * Extracolumns
             * @description Those that fit no field. Their cells are in `extras`.
             */
            extraColumns: string[];
            /**
             * Notices
             * @description About sheets that were not read.
             */
            notices: string[];
        };
        /** ApplicationResumes */
        ApplicationResumes: {
            sent: components["schemas"]["TiedResumeVersion"] | null;
            /** Tailored */
            tailored: components["schemas"]["TiedResumeVersion"][];
        };
        /** Applied */
        Applied: {
            /** Count */
            count: number;
            /**
             * Changedsincecount
             * @description Left alone, because they changed after the preview was made.
             */
            changedSinceCount: number;
        };
        /**
         * Approval
         * @description Contact details and secrets in it are masked, unless it was asked for unmasked.
         */
        Approval: {
            title: string;
            /** Entries */
            entries: components["schemas"]["Entry"][];
            /**
             * Ischoice
             * @description Its entries are there to be taken or left one by one.
             * @default false
             */
            isChoice: boolean;
            /**
             * Asides
             * @default []
             */
            asides: components["schemas"]["Aside"][];
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Turnid
             * Format: uuid
             */
            turnId: string;
            /**
             * Reviewtype
             * @enum {string}
             */
            reviewType: "PLAN" | "OUTPUT" | "CRUD";
            /**
             * Status
             * @enum {string}
             */
            status: "PENDING" | "APPROVED" | "REJECTED" | "CHANGES_REQUESTED" | "EXPIRED";
            /**
             * Kind
             * @description The write tool. Null for a plan.
             */
            kind: string | null;
            /** Evidences */
            evidences: components["schemas"]["Evidence"][];
            notice: string | null;
            /** Isedited */
            isEdited: boolean;
            /** Comment */
            comment: string | null;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
            /**
             * Expiresat
             * Format: date-time
             */
            expiresAt: string;
            /** Decidedat */
            decidedAt: string | null;
        };
        /**
         * Aside
         * @description What the user should know beside a proposal. It is no part of the change.
         */
        Aside: {
            title: string;
            /** Items */
            items: string[];
        };
        /** AskedList */
        AskedList: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Title */
            title: string;
            /** Applicationid */
            applicationId: string | null;
            /** Questioncount */
            questionCount: number;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
            /** Questions */
            questions: components["schemas"]["AskedQuestion"][];
            /** Isworking */
            isWorking: boolean;
            error: string | null;
        };
        /** AskedListSummary */
        AskedListSummary: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Title */
            title: string;
            /** Applicationid */
            applicationId: string | null;
            /** Questioncount */
            questionCount: number;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
        };
        /** AskedQuestion */
        AskedQuestion: {
            /** Text */
            text: string;
            /**
             * Outcome
             * @description `PERSONAL` is about the user, and is not looked up in notes.
             * @enum {string}
             */
            outcome: "PENDING" | "CARD" | "HAD_CARD" | "UNANSWERED" | "PERSONAL";
            /** @description Null too if it has been deleted since. */
            card: components["schemas"]["Card"] | null;
        };
        /** AssessedQuestion */
        AssessedQuestion: {
            /** Position */
            position: number;
            /**
             * Part
             * @enum {string}
             */
            part: "OPENING" | "RESUME" | "PROFESSIONAL" | "BEHAVIOURAL" | "CANDIDATE";
            /** @description Why it was asked. */
            reason: string;
            /** Isskipped */
            isSkipped: boolean;
            /** Score */
            score: number;
            /** Criteria */
            criteria: components["schemas"]["InterviewCriterion"][];
            /** @description Of a technical question that the notes answer. */
            judgement: components["schemas"]["Judgement"] | null;
            /** Reference */
            reference: string | null;
            /**
             * Advice
             * @description Questions that a better answer would settle.
             */
            advice: string[];
            /**
             * Ownlines
             * @description Lines of the resume that the answer could have drawn on.
             */
            ownLines: string[];
            /**
             * Draft
             * @description A model's tighter wording. Each sentence passed the claim gate.
             */
            draft: string[];
            notice: string | null;
        };
        /** BenchmarkCheck */
        BenchmarkCheck: {
            /** Name */
            name: string;
            label: string;
            measured: string;
            /**
             * Outcome
             * @enum {string}
             */
            outcome: "PASSED" | "FAILED" | "SKIPPED";
        };
        /** BenchmarkProgress */
        BenchmarkProgress: {
            stage: string;
            /**
             * Done
             * @default 0
             */
            done: number;
            /**
             * Total
             * @default 0
             */
            total: number;
        };
        /** BenchmarkRun */
        BenchmarkRun: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Size
             * @enum {string}
             */
            size: "full" | "quick";
            /**
             * Status
             * @description COMPLETED says that it ran to the end, whatever its checks found.
             * @enum {string}
             */
            status: "QUEUED" | "RUNNING" | "COMPLETED" | "FAILED";
            progress: components["schemas"]["BenchmarkProgress"] | null;
            /** Checks */
            checks: components["schemas"]["BenchmarkCheck"][];
            error: string | null;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
            /** Finishedat */
            finishedAt: string | null;
        };
        /** BenchmarkSwitch */
        BenchmarkSwitch: {
            /** Isenabled */
            isEnabled: boolean;
        };
        /** BlockSpan */
        BlockSpan: {
            /** Page */
            page: number | null;
            /** Slide */
            slide: number | null;
            /** Sheetname */
            sheetName: string | null;
            /** Cellrange */
            cellRange: string | null;
            /**
             * Starttime
             * @description In seconds. The start of the first cue.
             */
            startTime: number | null;
            /** Endtime */
            endTime: number | null;
            /**
             * Track
             * @description Whether timed text was said, or shown in a key frame.
             */
            track: ("speech" | "frame") | null;
            /**
             * Kind
             * @enum {string}
             */
            kind: "heading" | "paragraph" | "item" | "row" | "code";
            /** Start */
            start: number;
            /** End */
            end: number;
            /**
             * Level
             * @description A heading's rank or an item's depth, from 1; 1 for a table's header row.
             */
            level: number;
            /**
             * Role
             * @description A speaker's note or a footnote, or text read from a picture.
             */
            role: ("note" | "picture") | null;
        };
        /** Body_import_anki_package */
        Body_import_anki_package: {
            /**
             * File
             * Format: binary
             */
            file: Blob;
        };
        /** Body_import_applications */
        Body_import_applications: {
            /**
             * File
             * Format: binary
             */
            file: Blob;
            /** Timezone */
            timeZone?: string | null;
            /** Dateorder */
            dateOrder?: ("DMY" | "MDY" | "YMD") | null;
            /**
             * Overwrites
             * @default false
             */
            overwrites?: boolean;
        };
        /** Body_import_resume */
        Body_import_resume: {
            /**
             * File
             * Format: binary
             */
            file: Blob;
        };
        /** Body_pair_subtitles */
        Body_pair_subtitles: {
            /**
             * File
             * Format: binary
             */
            file: Blob;
        };
        /** Body_record_interview_answer */
        Body_record_interview_answer: {
            /**
             * File
             * Format: binary
             */
            file: Blob;
        };
        /** Body_replace_file */
        Body_replace_file: {
            /**
             * File
             * Format: binary
             */
            file: Blob;
        };
        /** Body_set_resume_photo */
        Body_set_resume_photo: {
            /**
             * File
             * Format: binary
             */
            file: Blob;
        };
        /** Body_upload */
        Body_upload: {
            /**
             * File
             * Format: binary
             */
            file: Blob;
            /** Kind */
            kind?: ("STUDY" | "WORK") | null;
            /** Folder */
            folder?: string | null;
            /**
             * Path
             * @description Its place in a synced folder.
             */
            path?: string | null;
            /** Precision */
            precision?: ("LOCAL" | "HIGH") | null;
        };
        /** Body_upload_attachment */
        Body_upload_attachment: {
            /**
             * File
             * Format: binary
             */
            file: Blob;
            /** Path */
            path: string;
        };
        /** Body_upload_chunk */
        Body_upload_chunk: {
            /**
             * Uploadid
             * Format: uuid
             */
            uploadId: string;
            /** Index */
            index: number;
            /**
             * File
             * Format: binary
             */
            file: Blob;
        };
        /** Body_upload_posting */
        Body_upload_posting: {
            /**
             * File
             * Format: binary
             */
            file: Blob;
        };
        /** BulkChange */
        BulkChange: {
            /** Materialids */
            materialIds: string[];
            /** Kind */
            kind?: ("STUDY" | "WORK") | null;
            /** Folder */
            folder?: string | null;
        };
        /** Card */
        Card: {
            /**
             * Kind
             * @default question
             * @enum {string}
             */
            kind: "question" | "cloze";
            /** Question */
            question: string;
            /**
             * Answer
             * @description Of a cloze card, the whole sentence.
             */
            answer: string;
            /**
             * Hint
             * @default
             */
            hint: string;
            /**
             * Sourcequestions
             * @description The material's own questions that it answers.
             * @default []
             */
            sourceQuestions: string[];
            /**
             * Beyondsource
             * @description Sentences of the answer that the evidence lacks.
             * @default []
             */
            beyondSource: string[];
            /**
             * Evidences
             * @default []
             */
            evidences: components["schemas"]["Evidence"][];
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Materialid
             * Format: uuid
             */
            materialId: string;
            /** Decktitle */
            deckTitle: string;
            /** Position */
            position: number;
            /**
             * Origin
             * @enum {string}
             */
            origin: "extractive" | "model" | "user" | "imported";
            /**
             * Ispinned
             * @description Edited or asked for by the user. Regenerating leaves it alone.
             */
            isPinned: boolean;
            /** Issuspended */
            isSuspended: boolean;
            /**
             * Sameas
             * @description The card of another deck that is studied in its place.
             */
            sameAs: string | null;
            /**
             * State
             * @enum {string}
             */
            state: "NEW" | "LEARNING" | "REVIEW" | "RELEARNING";
            /**
             * Dueat
             * Format: date-time
             */
            dueAt: string;
            /** Lastreviewedat */
            lastReviewedAt: string | null;
            /** Reviewcount */
            reviewCount: number;
            /** Lapsecount */
            lapseCount: number;
        };
        /**
         * CardChange
         * @description What is left out stays as it is.
         */
        CardChange: {
            /** Question */
            question?: string | null;
            /** Answer */
            answer?: string | null;
            /** Hint */
            hint?: string | null;
            /** @description Replaces the card's evidence. */
            span?: components["schemas"]["CitedSpan"] | null;
        };
        /**
         * CardContent
         * @description The question and the answer are Markdown.
         */
        CardContent: {
            /**
             * Kind
             * @default question
             * @enum {string}
             */
            kind: "question" | "cloze";
            /** Question */
            question: string;
            /**
             * Answer
             * @description Of a cloze card, the whole sentence.
             */
            answer: string;
            /**
             * Hint
             * @default
             */
            hint: string;
            /**
             * Sourcequestions
             * @description The material's own questions that it answers.
             * @default []
             */
            sourceQuestions: string[];
            /**
             * Beyondsource
             * @description Sentences of the answer that the evidence lacks.
             * @default []
             */
            beyondSource: string[];
            /**
             * Evidences
             * @default []
             */
            evidences: components["schemas"]["Evidence"][];
        };
        /** CardEdit */
        CardEdit: {
            /** Question */
            question?: string | null;
            /** Answer */
            answer?: string | null;
            /** Hint */
            hint?: string | null;
            /** @description Replaces the card's evidence. */
            span?: components["schemas"]["CitedSpan"] | null;
            /**
             * Id
             * Format: uuid
             */
            id: string;
        };
        /** CardEdits */
        CardEdits: {
            /** Cards */
            cards: components["schemas"]["CardEdit"][];
        };
        /**
         * CardExport
         * @description With neither a folder nor decks, every card.
         */
        CardExport: {
            /**
             * Format
             * @enum {string}
             */
            format: "apkg" | "csv";
            /** Folderid */
            folderId?: string | null;
            /** Materialids */
            materialIds?: string[] | null;
        };
        /** CardSelection */
        CardSelection: {
            /** Cardids */
            cardIds: string[];
        };
        /** CareerProfile */
        "CareerProfile-Input": {
            /**
             * Roles
             * @default []
             */
            roles?: string[];
            /**
             * Cities
             * @default []
             */
            cities?: string[];
            /**
             * Salary
             * @description In the user's words, such as `25-35K·14薪`.
             * @default
             */
            salary?: string;
            /**
             * Notes
             * @default
             */
            notes?: string;
        };
        /** CareerProfile */
        "CareerProfile-Output": {
            /**
             * Roles
             * @default []
             */
            roles: string[];
            /**
             * Cities
             * @default []
             */
            cities: string[];
            /**
             * Salary
             * @description In the user's words, such as `25-35K·14薪`.
             * @default
             */
            salary: string;
            /**
             * Notes
             * @default
             */
            notes: string;
        };
        /** CareerReport */
        CareerReport: {
            score: components["schemas"]["ReadinessScore"];
            salary: components["schemas"]["SalaryAdvice"];
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
        };
        /** Checksums */
        Checksums: {
            /**
             * Sha256S
             * @description Of every chunk, in order. They are checked if given.
             */
            sha256s?: string[] | null;
        };
        /** Chosen */
        Chosen: {
            /**
             * Materialids
             * @description In order. Null for every offer.
             */
            materialIds?: string[] | null;
        };
        /** ChosenTopics */
        ChosenTopics: {
            /** Names */
            names: string[];
        };
        /** Chunk */
        Chunk: {
            /** Index */
            index: number;
            /** Sha256 */
            sha256: string;
        };
        /** CitedResumeLine */
        CitedResumeLine: {
            /**
             * Resumeid
             * Format: uuid
             */
            resumeId: string;
            /** Resumetitle */
            resumeTitle: string;
            /** Entrytitle */
            entryTitle: string;
            /** Lineid */
            lineId: string;
            /** Text */
            text: string;
        };
        /**
         * CitedSpan
         * @description Offsets into the text of the deck's material.
         */
        CitedSpan: {
            /** Start */
            start: number;
            /** End */
            end: number;
            /**
             * Version
             * @description By default, the one that is searched.
             */
            version?: number | null;
        };
        /** ClaimCheck */
        ClaimCheck: {
            /** Claim */
            claim: string;
            /**
             * Materialids
             * @description Checks against these alone, and against no resume.
             */
            materialIds?: string[] | null;
        };
        /** ClaimVerdict */
        ClaimVerdict: {
            /** Supported */
            supported: boolean;
            /**
             * Reasons
             * @description Why not. Empty when it is supported.
             * @default []
             */
            reasons: string[];
            /**
             * Evidences
             * @description What supports it or, after a refusal, came nearest.
             * @default []
             */
            evidences: components["schemas"]["Evidence"][];
            /**
             * Resumelines
             * @description The same, from resumes.
             * @default []
             */
            resumeLines: components["schemas"]["CitedResumeLine"][];
            wayForward: string | null;
            /**
             * Markable
             * @description Study materials that would support it, were they marked as the user's own work.
             * @default []
             */
            markable: components["schemas"]["MarkableMaterial"][];
            /**
             * Mode
             * @default extractive
             * @enum {string}
             */
            mode: "extractive" | "model";
            notice: string | null;
        };
        /** CoachReply */
        CoachReply: {
            text: string;
            /**
             * Gap
             * @description What it asks to be put right. Null if it answers a question.
             */
            gap: ("FABRICATION" | "COVERAGE" | "DEPTH") | null;
            evidence: components["schemas"]["Evidence"] | null;
            /**
             * Mode
             * @default extractive
             * @enum {string}
             */
            mode: "extractive" | "model";
            notice: string | null;
        };
        /** ComingInterview */
        ComingInterview: {
            /**
             * Applicationid
             * Format: uuid
             */
            applicationId: string;
            /** Postingid */
            postingId: string | null;
            /** Company */
            company: string;
            /** Role */
            role: string;
            /**
             * At
             * Format: date-time
             */
            at: string;
        };
        /** ComparedPay */
        ComparedPay: {
            /**
             * Applicationid
             * @description Null for the expectation in the career profile.
             */
            applicationId: string | null;
            /** Title */
            title: string;
            /** Words */
            words: string;
            /**
             * Yearly
             * @description The middle of its range.
             */
            yearly: number;
            /**
             * Abovecount
             * @description The postings that pay less.
             */
            aboveCount: number;
            remark: string;
        };
        /** Conversation */
        Conversation: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Title
             * @description Empty for a DRAFT that has not been named.
             */
            title: string;
            /** Tasktype */
            taskType: ("pure_read_query" | "planning_task" | "mutation_task") | null;
            /**
             * Status
             * @description That of the latest turn.
             * @enum {string}
             */
            status: "DRAFT" | "CREATED" | "RUNNING" | "WAITING_PLAN_REVIEW" | "WAITING_OUTPUT_REVIEW" | "WAITING_CRUD_REVIEW" | "COMPLETED" | "FAILED" | "CANCELED";
            /** Folderid */
            folderId: string | null;
            /**
             * Client
             * @description The other assistant that opened it.
             */
            client: string | null;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
            /**
             * Updatedat
             * Format: date-time
             */
            updatedAt: string;
        };
        /** ConversationFolder */
        ConversationFolder: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /** Conversationcount */
            conversationCount: number;
        };
        /** CookieFile */
        CookieFile: {
            /**
             * Content
             * @description A cookies.txt in Netscape's format.
             */
            content: string;
        };
        /** CorrectedLine */
        CorrectedLine: {
            /**
             * Start
             * @description Where the line's block starts in the preview.
             */
            start: number;
            /**
             * Was
             * @description What it says there.
             */
            was: string;
            /**
             * Text
             * @description Empty, to remove the line.
             */
            text: string;
        };
        /** Count */
        Count: {
            /** Count */
            count: number;
        };
        /** Credentials */
        Credentials: {
            /** Account */
            account: string;
            /** Password */
            password: string;
        };
        /**
         * Dashboard
         * @description Each list holds only its first few.
         */
        Dashboard: {
            /**
             * Day
             * Format: date
             */
            day: string;
            review: components["schemas"]["TodaysReview"];
            /** Interviews */
            interviews: components["schemas"]["ComingInterview"][];
            /** Deadlines */
            deadlines: components["schemas"]["Deadline"][];
            /** Actions */
            actions: components["schemas"]["Action"][];
            /** Approvals */
            approvals: components["schemas"]["WaitingApproval"][];
            /** Recentmaterials */
            recentMaterials: components["schemas"]["Material"][];
            /** Failedmaterials */
            failedMaterials: components["schemas"]["Material"][];
            /**
             * Funnel
             * @description The stages that have an application, in order.
             */
            funnel: components["schemas"]["FunnelStage"][];
            /**
             * Guide
             * @description The first steps of a new user.
             */
            guide: components["schemas"]["GuideStep"][];
            nextStep: components["schemas"]["NextStep"];
        };
        /** DayOfLoad */
        DayOfLoad: {
            /**
             * Day
             * Format: date
             */
            day: string;
            /** Duecount */
            dueCount: number;
        };
        /** DayOfReviews */
        DayOfReviews: {
            /**
             * Day
             * Format: date
             */
            day: string;
            /** Ratingcount */
            ratingCount: number;
            /** Newcount */
            newCount: number;
            /** Learningcount */
            learningCount: number;
            /** Reviewcount */
            reviewCount: number;
            /** Againcount */
            againCount: number;
            /** Hardcount */
            hardCount: number;
            /** Goodcount */
            goodCount: number;
            /** Easycount */
            easyCount: number;
            /** Durationms */
            durationMs: number;
        };
        /** Deadline */
        Deadline: {
            /**
             * Applicationid
             * Format: uuid
             */
            applicationId: string;
            /** Title */
            title: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "APPLY" | "REPLY" | "NEXT_ACTION";
            /**
             * Day
             * Format: date
             */
            day: string;
            /** Nextaction */
            nextAction: string;
        };
        /**
         * Decision
         * @description It takes no arguments for the change: what was stored is what is applied.
         */
        Decision: {
            /**
             * Decision
             * @enum {string}
             */
            decision: "APPROVED" | "REJECTED" | "CHANGES_REQUESTED";
            /** Comment */
            comment?: string | null;
        };
        /** Deck */
        Deck: {
            /**
             * Materialid
             * Format: uuid
             */
            materialId: string;
            /** Title */
            title: string;
            /** Materialisgone */
            materialIsGone: boolean;
            /** Folderid */
            folderId: string | null;
            /**
             * Status
             * @enum {string}
             */
            status: "PENDING" | "GENERATING" | "GENERATED" | "SKIPPED" | "FAILED" | "NEEDS_REVIEW";
            /** @description Why it was skipped or failed, or a notice about its cards. */
            reason: string | null;
            /** Cardcount */
            cardCount: number;
            /** Mode */
            mode: ("extractive" | "model") | null;
            /** Genre */
            genre: ("question_bank" | "interview" | "course" | "explanation") | null;
            /** Summary */
            summary: string;
            /**
             * Unanswered
             * @description Its questions that none of the user's notes answers.
             */
            unanswered: string[];
            /**
             * Isoutdated
             * @description The material has changed since the cards were made.
             */
            isOutdated: boolean;
            /**
             * Estimatedtokens
             * @description What making the whole deck with a model would cost.
             */
            estimatedTokens: number;
            run: components["schemas"]["Run"] | null;
        };
        /** DeckOrder */
        DeckOrder: {
            /**
             * Materialids
             * @description These come first, in this order, and then earlier choices. Empty clears every choice.
             */
            materialIds: string[];
        };
        /** Demand */
        Demand: {
            /** Name */
            name: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "SKILL" | "EXPERIENCE" | "EDUCATION" | "SOFT";
            /**
             * Quote
             * @description From the first posting that asks for it.
             */
            quote: string;
            /**
             * Frequency
             * @description The postings that ask for it, each counted once.
             */
            frequency: number;
            /** Requiredcount */
            requiredCount: number;
            /** Postingids */
            postingIds: string[];
            /**
             * Coverage
             * @enum {string}
             */
            coverage: "COVERED" | "PARTIAL" | "MISSING" | "UNKNOWN";
            /** Level */
            level: ("DONE" | "RECALLED" | "STUDIED" | "MISSING") | null;
            /**
             * Evidences
             * @default []
             */
            evidences: components["schemas"]["Evidence"][];
        };
        /** Destination */
        Destination: {
            /**
             * Role
             * @enum {string}
             */
            role: "chat" | "cards" | "fallback" | "embedding" | "rerank";
            /** Model */
            model: string;
            /** Host */
            host: string;
            /** Isthismachine */
            isThisMachine: boolean;
        };
        /**
         * Diagnostics
         * @description How one question was answered. Each stage fills in its part.
         */
        Diagnostics: {
            /** Question */
            question: string;
            /**
             * Variants
             * @default []
             */
            variants: components["schemas"]["Variant"][];
            /**
             * Passages
             * @default []
             */
            passages: components["schemas"]["WeighedPassage"][];
            /** Model */
            model: string | null;
            /**
             * Keptsentences
             * @default 0
             */
            keptSentences: number;
            /**
             * Droppedsentences
             * @default []
             */
            droppedSentences: components["schemas"]["DroppedSentence"][];
            /**
             * Notes
             * @description Steps that were left out, and why.
             * @default []
             */
            notes: string[];
        };
        /** Dispute */
        Dispute: {
            /**
             * Target
             * @enum {string}
             */
            target: "points" | "claims" | "aspects";
            /** Index */
            index: number;
            /**
             * Isright
             * @description Whether the user holds their answer right. Null withdraws it.
             */
            isRight: boolean | null;
        };
        /** DraftChange */
        DraftChange: {
            patch: components["schemas"]["ResumePatch"];
            /** @description Null where nothing is claimed, as in a removal. */
            verdict: components["schemas"]["ClaimVerdict"] | null;
            /**
             * Istyped
             * @description The user wrote it, so a refusal only flags it.
             * @default false
             */
            isTyped: boolean;
        };
        /** DroppedSentence */
        DroppedSentence: {
            /**
             * Text
             * @description A model's words that failed the check. Never show them as an answer.
             */
            text: string;
            reason: string;
        };
        /** DueCard */
        DueCard: {
            /**
             * Kind
             * @default question
             * @enum {string}
             */
            kind: "question" | "cloze";
            /** Question */
            question: string;
            /**
             * Answer
             * @description Of a cloze card, the whole sentence.
             */
            answer: string;
            /**
             * Hint
             * @default
             */
            hint: string;
            /**
             * Sourcequestions
             * @description The material's own questions that it answers.
             * @default []
             */
            sourceQuestions: string[];
            /**
             * Beyondsource
             * @description Sentences of the answer that the evidence lacks.
             * @default []
             */
            beyondSource: string[];
            /**
             * Evidences
             * @default []
             */
            evidences: components["schemas"]["Evidence"][];
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Materialid
             * Format: uuid
             */
            materialId: string;
            /** Decktitle */
            deckTitle: string;
            /** Position */
            position: number;
            /**
             * Origin
             * @enum {string}
             */
            origin: "extractive" | "model" | "user" | "imported";
            /**
             * Ispinned
             * @description Edited or asked for by the user. Regenerating leaves it alone.
             */
            isPinned: boolean;
            /** Issuspended */
            isSuspended: boolean;
            /**
             * Sameas
             * @description The card of another deck that is studied in its place.
             */
            sameAs: string | null;
            /**
             * State
             * @enum {string}
             */
            state: "NEW" | "LEARNING" | "REVIEW" | "RELEARNING";
            /**
             * Dueat
             * Format: date-time
             */
            dueAt: string;
            /** Lastreviewedat */
            lastReviewedAt: string | null;
            /** Reviewcount */
            reviewCount: number;
            /** Lapsecount */
            lapseCount: number;
            /**
             * Intervals
             * @description For the ratings 1 to 4.
             */
            intervals: components["schemas"]["NextInterval"][];
            /**
             * Isearly
             * @description A learning card that is due within minutes. These come last.
             */
            isEarly: boolean;
        };
        /**
         * DueGroup
         * @description The counts are what studying this deck alone would give. Decks share the daily limits.
         */
        DueGroup: {
            /**
             * Duecount
             * @description The length of the due list: the next three together.
             */
            dueCount: number;
            /** Learningcount */
            learningCount: number;
            /** Reviewcount */
            reviewCount: number;
            /** Newcount */
            newCount: number;
            /**
             * Cardcount
             * @description With those that are suspended, and repeats.
             */
            cardCount: number;
            /**
             * Unseencount
             * @description All new cards, whatever the daily limit.
             */
            unseenCount: number;
            /**
             * Backlogcount
             * @description Due reviews that the daily limit holds back.
             */
            backlogCount: number;
            /** Suspendedcount */
            suspendedCount: number;
            /**
             * Repeatcount
             * @description Studied in another deck.
             */
            repeatCount: number;
            /**
             * Nextdueat
             * @description Of the first card that is not due yet.
             */
            nextDueAt: string | null;
            /**
             * Materialid
             * Format: uuid
             */
            materialId: string;
            /** Title */
            title: string;
            /**
             * Status
             * @enum {string}
             */
            status: "PENDING" | "GENERATING" | "GENERATED" | "SKIPPED" | "FAILED" | "NEEDS_REVIEW";
            reason: string | null;
            /** Mode */
            mode: ("extractive" | "model") | null;
            /** Materialisgone */
            materialIsGone: boolean;
            /** Folderid */
            folderId: string | null;
            /** Rank */
            rank: number | null;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
        };
        /** DueList */
        DueList: {
            /**
             * Duecount
             * @description The length of the due list: the next three together.
             */
            dueCount: number;
            /** Learningcount */
            learningCount: number;
            /** Reviewcount */
            reviewCount: number;
            /** Newcount */
            newCount: number;
            /** Items */
            items: components["schemas"]["DueCard"][];
            /**
             * Nextcursor
             * @description Good until a card is graded. Then ask for the first page.
             */
            nextCursor: string | null;
            /**
             * Lastreviewid
             * @description Today's last rating in these decks that can be undone.
             */
            lastReviewId: string | null;
        };
        /** EmbedderChoice */
        EmbedderChoice: {
            /** Id */
            id: string;
        };
        /** EmbedderOption */
        EmbedderOption: {
            /** Id */
            id: string;
            /** Model */
            model: string;
            /**
             * Host
             * @description Null for the local embedder, which sends nothing.
             */
            host: string | null;
            /** Isinuse */
            isInUse: boolean;
            /**
             * Passagesleft
             * @description Everyone's passages that it has yet to embed.
             */
            passagesLeft: number;
            /**
             * Tokensleft
             * @description An estimate of what those would send.
             */
            tokensLeft: number;
            /**
             * Cost
             * @description An estimate in US dollars. Null if no price is known.
             */
            cost: number | null;
        };
        /**
         * EmbedderStatus
         * @description Until the state is READY, search works by words alone.
         */
        EmbedderStatus: {
            /**
             * State
             * @enum {string}
             */
            state: "WAITING" | "DOWNLOADING" | "CONVERTING" | "READY" | "UNAVAILABLE";
            /**
             * Downloadedbytes
             * @default 0
             */
            downloadedBytes: number;
            /**
             * Totalbytes
             * @default 0
             */
            totalBytes: number;
            error: string | null;
        };
        /** Embedders */
        Embedders: {
            /** Options */
            options: components["schemas"]["EmbedderOption"][];
            /** Passagecount */
            passageCount: number;
        };
        /**
         * Entry
         * @description One step of a plan, or one thing that would be made or changed. Its first line names it.
         */
        Entry: {
            /** Lines */
            lines: components["schemas"]["Line"][];
            /**
             * Evidenceids
             * @description Of the approval's `evidences`.
             * @default []
             */
            evidenceIds: string[];
            /**
             * Key
             * @description What an edit calls it to leave it out. Null if it must stay.
             */
            key: string | null;
        };
        /** ErrorCode */
        ErrorCode: {
            /** Error */
            error: string;
        };
        /** ErrorReport */
        ErrorReport: {
            /** Message */
            message: string;
            /**
             * Stack
             * @default
             */
            stack?: string;
            /**
             * Location
             * @description The page, route or job in which it happened.
             * @default
             */
            location?: string;
        };
        /** EventReport */
        EventReport: {
            /** Name */
            name: string;
            /**
             * Detail
             * @default
             */
            detail?: string;
        };
        /** Evidence */
        Evidence: {
            /** Page */
            page: number | null;
            /** Slide */
            slide: number | null;
            /** Sheetname */
            sheetName: string | null;
            /** Cellrange */
            cellRange: string | null;
            /**
             * Starttime
             * @description In seconds. The start of the first cue.
             */
            startTime: number | null;
            /** Endtime */
            endTime: number | null;
            /**
             * Track
             * @description Whether timed text was said, or shown in a key frame.
             */
            track: ("speech" | "frame") | null;
            /** Evidenceid */
            evidenceId: string;
            /**
             * Materialid
             * Format: uuid
             */
            materialId: string;
            /** Documenttitle */
            documentTitle: string;
            /** Sectionname */
            sectionName: string;
            /**
             * Version
             * @description The version that the offsets refer to.
             */
            version: number;
            /**
             * Snippet
             * @description Exactly `content[start:end]`, unless the evidence is stale.
             */
            snippet: string;
            /**
             * Quote
             * @description The snippet without its markup, for display.
             */
            quote: string;
            /** Start */
            start: number;
            /** End */
            end: number;
            /** Score */
            score: number;
            /**
             * Generated
             * @description A model wrote the material. It is not the user's own.
             * @default false
             */
            generated: boolean;
            /**
             * Stale
             * @description The material was deleted, or no longer holds these words.
             * @default false
             */
            stale: boolean;
        };
        /**
         * Explanation
         * @description From a model's general knowledge: uncited, unchecked, and not from the user's notes.
         */
        Explanation: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Question */
            question: string;
            /**
             * Status
             * @enum {string}
             */
            status: "PENDING" | "COMPLETED" | "FAILED";
            /**
             * Text
             * @description Markdown. It grows while the status is PENDING.
             */
            text: string;
            error: string | null;
            /**
             * Materialid
             * @description The note that it was saved as.
             */
            materialId: string | null;
        };
        /** ExplanationRequest */
        ExplanationRequest: {
            /** Question */
            question: string;
        };
        /** FailedFile */
        FailedFile: {
            /** Path */
            path: string;
            reason: string;
        };
        /** Failure */
        Failure: {
            /**
             * Code
             * @default 0
             * @constant
             */
            code: 0;
            msg: string;
            data: components["schemas"]["ErrorCode"];
        };
        /** FieldChange */
        FieldChange: {
            /**
             * Field
             * @description Such as `stage` or `offer.salary`.
             */
            field: string;
            /** Before */
            before: string;
            /** After */
            after: string;
        };
        /** FileEntry */
        FileEntry: {
            /**
             * Path
             * @description Starts with `root`. The plan spells it the same way.
             */
            path: string;
            /** Sha256 */
            sha256: string;
        };
        /** Filing */
        Filing: {
            /** Materialids */
            materialIds: string[];
            /**
             * Folderid
             * @description Null puts them back on the main page.
             */
            folderId: string | null;
        };
        /** Folder */
        Folder: {
            /** Path */
            path: string;
            /**
             * Materialcount
             * @description With those in its sub-folders.
             */
            materialCount: number;
        };
        /** FolderChange */
        FolderChange: {
            /** Path */
            path: string;
            /** Newpath */
            newPath?: string | null;
            /** Kind */
            kind?: ("STUDY" | "WORK") | null;
        };
        /** FolderName */
        FolderName: {
            /** Name */
            name: string;
        };
        /**
         * Formats
         * @description File endings, with their dots and in lower case.
         */
        Formats: {
            /** Materials */
            materials: string[];
            /** Attachments */
            attachments: string[];
            /** Maxbytes */
            maxBytes: number;
            /**
             * Recordings
             * @description Those of `materials` that are audio or video.
             */
            recordings: string[];
            /** Maxrecordingbytes */
            maxRecordingBytes: number;
            /**
             * Chunkbytes
             * @description A larger file is best sent in chunks.
             */
            chunkBytes: number;
            /**
             * Offershighprecision
             * @description Whether there is a DashScope key, which `HIGH` needs.
             */
            offersHighPrecision: boolean;
        };
        /** FoundThing */
        FoundThing: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "material" | "conversation" | "application" | "posting" | "resume" | "quiz" | "interview" | "action" | "memory" | "card";
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Title */
            title: string;
            /**
             * Detail
             * @description What tells it from another of its name, such as a folder or a company.
             */
            detail: string;
        };
        /** FunnelStage */
        FunnelStage: {
            /**
             * Stage
             * @enum {string}
             */
            stage: "INTERESTED" | "PREPARING" | "APPLIED" | "SCREENING" | "WRITTEN_TEST" | "FIRST_ROUND" | "SECOND_ROUND" | "HR_ROUND" | "OFFER" | "REJECTED" | "CLOSED" | "TO_CONFIRM";
            /** Count */
            count: number;
        };
        /** Gap */
        Gap: {
            /** Topic */
            topic: string;
            /** Title */
            title: string;
            /**
             * Detail
             * @default
             */
            detail: string;
            /** Duedate */
            dueDate: string | null;
            /** Applicationid */
            applicationId: string | null;
        };
        /**
         * GenerationRequest
         * @description With no ranges and no `missing`, the whole deck is made again. With either, cards are added to it.
         */
        "GenerationRequest-Input": {
            /**
             * Ranges
             * @default []
             */
            ranges?: components["schemas"]["Range"][];
            /**
             * Timeranges
             * @default []
             */
            timeRanges?: components["schemas"]["TimeRange"][];
            /**
             * Missing
             * @description What the deck lacks, in the user's words.
             */
            missing?: string | null;
            /**
             * Mode
             * @description By default, `model` if there is one.
             */
            mode?: ("extractive" | "model") | null;
        };
        /**
         * GenerationRequest
         * @description With no ranges and no `missing`, the whole deck is made again. With either, cards are added to it.
         */
        "GenerationRequest-Output": {
            /**
             * Ranges
             * @default []
             */
            ranges: components["schemas"]["Range"][];
            /**
             * Timeranges
             * @default []
             */
            timeRanges: components["schemas"]["TimeRange"][];
            /**
             * Missing
             * @description What the deck lacks, in the user's words.
             */
            missing: string | null;
            /**
             * Mode
             * @description By default, `model` if there is one.
             */
            mode: ("extractive" | "model") | null;
        };
        /** Grade */
        Grade: {
            /**
             * Rating
             * @description Again, hard, good, easy.
             */
            rating: number;
            /**
             * Idempotencykey
             * @description Random, and new each time that a card is shown.
             */
            idempotencyKey?: string | null;
            /**
             * Durationms
             * @description More than ten minutes counts as ten.
             */
            durationMs?: number | null;
        };
        /** Graded */
        Graded: {
            /**
             * Reviewid
             * Format: uuid
             */
            reviewId: string;
            /** @description For a repeat, the card that it points to. */
            card: components["schemas"]["Card"];
            /**
             * Nextdueat
             * Format: date-time
             */
            nextDueAt: string;
            /** Intervaldays */
            intervalDays: number;
            /**
             * Retrievability
             * @description The chance of recalling it when it is next due.
             */
            retrievability: number;
        };
        /** GuideStep */
        GuideStep: {
            text: string;
            /**
             * Path
             * @description A page of the web app.
             */
            path: string;
            /** Isdone */
            isDone: boolean;
        };
        /**
         * Held
         * @description What a run that needs review has. The deck's old cards are untouched.
         */
        Held: {
            /** Cards */
            cards: components["schemas"]["HeldCard"][];
            /**
             * Findings
             * @description About the summary, and what no card covers.
             */
            findings: string[];
        };
        /** HeldCard */
        HeldCard: {
            /**
             * Kind
             * @default question
             * @enum {string}
             */
            kind: "question" | "cloze";
            /** Question */
            question: string;
            /**
             * Answer
             * @description Of a cloze card, the whole sentence.
             */
            answer: string;
            /**
             * Hint
             * @default
             */
            hint: string;
            /**
             * Sourcequestions
             * @description The material's own questions that it answers.
             * @default []
             */
            sourceQuestions: string[];
            /**
             * Beyondsource
             * @description Sentences of the answer that the evidence lacks.
             * @default []
             */
            beyondSource: string[];
            /**
             * Evidences
             * @default []
             */
            evidences: components["schemas"]["Evidence"][];
            /**
             * Findings
             * @description Empty if it passed.
             */
            findings: string[];
        };
        /** HeldDecision */
        HeldDecision: {
            /**
             * Action
             * @description `ACCEPT` saves the cards that passed.
             * @enum {string}
             */
            action: "ACCEPT" | "FEEDBACK";
            /** Feedback */
            feedback?: string | null;
        };
        /** ImportedDeck */
        ImportedDeck: {
            /**
             * Materialid
             * Format: uuid
             */
            materialId: string;
            /** Title */
            title: string;
            /**
             * Cardcount
             * @description Of this file's cards.
             */
            cardCount: number;
        };
        /** ImportedRow */
        ImportedRow: {
            /** Sheet */
            sheet: string | null;
            /** Row */
            row: number;
            /** Title */
            title: string;
            /**
             * Outcome
             * @enum {string}
             */
            outcome: "ADDED" | "UPDATED" | "UNCHANGED" | "KEPT" | "SKIPPED";
            /** Applicationid */
            applicationId: string | null;
            /** Remarks */
            remarks: string[];
        };
        /** Interview */
        Interview: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Title */
            title: string;
            /**
             * Status
             * @enum {string}
             */
            status: "PREPARING" | "ACTIVE" | "FINISHED";
            /** Applicationid */
            applicationId: string | null;
            /** Resumeid */
            resumeId: string | null;
            /** Questioncount */
            questionCount: number;
            /** Answeredcount */
            answeredCount: number;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
            /**
             * Language
             * @enum {string}
             */
            language: "en" | "zh";
            /**
             * Parts
             * @description That of each question, in order.
             */
            parts: ("OPENING" | "RESUME" | "PROFESSIONAL" | "BEHAVIOURAL" | "CANDIDATE")[];
            /** Turns */
            turns: components["schemas"]["InterviewTurn"][];
            /**
             * Isthinking
             * @description The questions are being chosen, or an answer is being assessed.
             */
            isThinking: boolean;
            /** @description Set while a recording waits for its download. */
            speechModel: components["schemas"]["EmbedderStatus"] | null;
            notice: string | null;
            /** @description Why it cannot go on until it is retried. */
            error: string | null;
            report: components["schemas"]["InterviewReport"] | null;
        };
        /** InterviewAnswer */
        InterviewAnswer: {
            /**
             * Text
             * @description Empty skips the question.
             */
            text: string;
        };
        /** InterviewCriterion */
        InterviewCriterion: {
            /**
             * Name
             * @enum {string}
             */
            name: "RELEVANCE" | "STRUCTURE" | "CONCRETENESS" | "PACE" | "FILLERS";
            /** Score */
            score: number;
            reason: string;
        };
        /** InterviewPlan */
        InterviewPlan: {
            /**
             * Issaved
             * @description Whether a plan with these minutes leads the day's review.
             */
            isSaved: boolean;
            /** Minutesperday */
            minutesPerDay: number;
            /** Secondspercard */
            secondsPerCard: number;
            /** Cardsperday */
            cardsPerDay: number;
            /** Donetoday */
            doneToday: number;
            /** Interviews */
            interviews: components["schemas"]["PlannedInterview"][];
            /**
             * Days
             * @description From today, which has only what is left of it.
             */
            days: components["schemas"]["PlannedDay"][];
            /** Leftoutcount */
            leftOutCount: number;
            /**
             * Minutestofit
             * @description The least that leaves time for every weak card, if any is left out.
             */
            minutesToFit: number | null;
            /**
             * Newactions
             * @description Missing requirements that have no action item yet.
             */
            newActions: components["schemas"]["Gap"][];
        };
        /** InterviewReport */
        InterviewReport: {
            /** Score */
            score: number;
            reason: string;
            /**
             * Mode
             * @description The score of `extractive` is an estimate.
             * @enum {string}
             */
            mode: "extractive" | "model";
            /** Criteria */
            criteria: components["schemas"]["InterviewCriterion"][];
            /** Questions */
            questions: components["schemas"]["AssessedQuestion"][];
        };
        /** InterviewSummary */
        InterviewSummary: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Title */
            title: string;
            /**
             * Status
             * @enum {string}
             */
            status: "PREPARING" | "ACTIVE" | "FINISHED";
            /** Applicationid */
            applicationId: string | null;
            /** Resumeid */
            resumeId: string | null;
            /** Questioncount */
            questionCount: number;
            /** Answeredcount */
            answeredCount: number;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
        };
        /** InterviewTurn */
        InterviewTurn: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Position
             * @description Of its question, from 0. A follow-up has its question's.
             */
            position: number;
            /**
             * Round
             * @description 0 for the question itself.
             */
            round: number;
            /**
             * Part
             * @enum {string}
             */
            part: "OPENING" | "RESUME" | "PROFESSIONAL" | "BEHAVIOURAL" | "CANDIDATE";
            /** Text */
            text: string;
            /**
             * Ismarkdown
             * @description It comes from the notes. Any other is plain text.
             */
            isMarkdown: boolean;
            /**
             * Answer
             * @description Null while the turn is open, and empty if it was skipped.
             */
            answer: string | null;
            recording: components["schemas"]["AnswerRecording"] | null;
        };
        /** IssuedToken */
        IssuedToken: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
            /** Lastusedat */
            lastUsedAt: string | null;
            /**
             * Token
             * @description Shown this once.
             */
            token: string;
        };
        /** Item */
        Item: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "material" | "card" | "action" | "posting" | "application" | "resume";
            /**
             * Id
             * Format: uuid
             */
            id: string;
        };
        /** Judgement */
        Judgement: {
            /**
             * Answer
             * @description With its follow-up answers, if there were any.
             */
            answer: string;
            /** Points */
            points: components["schemas"]["MarkedPoint"][];
            /** Claims */
            claims: components["schemas"]["MarkedClaim"][];
            /** Aspects */
            aspects: components["schemas"]["MarkedAspect"][];
            /** Void */
            void: ("EMPTY" | "SKIPPED" | "REPEATS" | "INSTRUCTS" | "IRRELEVANT") | null;
            /**
             * Mode
             * @description The score of `extractive` is an estimate.
             * @default extractive
             * @enum {string}
             */
            mode: "extractive" | "model";
            notice: string | null;
            /** Score */
            score: number;
            /** Coverage */
            coverage: number;
            /**
             * Fidelity
             * @description Null if no claim could be checked.
             */
            fidelity: number | null;
            /**
             * Depth
             * @description Null if the question calls for none.
             */
            depth: number | null;
            /**
             * Undisputedscore
             * @description The judge's own, if the user has disputed a mark.
             */
            undisputedScore: number | null;
        };
        /** LeftOut */
        LeftOut: {
            /**
             * Reason
             * @enum {string}
             */
            reason: "MEDIA" | "MEDIA_ONLY" | "EMPTY" | "UNREADABLE" | "EDITED_HERE" | "DELETED_HERE";
            /**
             * Count
             * @description Of cards.
             */
            count: number;
            message: string;
        };
        /**
         * LevelCounts
         * @description Alternatives count once, at their best level.
         */
        LevelCounts: {
            /** Done */
            done: number;
            /** Recalled */
            recalled: number;
            /** Studied */
            studied: number;
            /** Missing */
            missing: number;
            /** Totick */
            toTick: number;
        };
        /** Limits */
        "Limits-Input": {
            /**
             * Concurrency
             * @description Calls at once. A quarter is for people who are waiting.
             * @default 4
             */
            concurrency?: number;
            /**
             * Dailytokens
             * @description Past it, background work waits for midnight.
             */
            dailyTokens?: number | null;
            /**
             * Writessummaries
             * @description Has the chat model summarise each new material.
             * @default true
             */
            writesSummaries?: boolean;
        };
        /** Limits */
        "Limits-Output": {
            /**
             * Concurrency
             * @description Calls at once. A quarter is for people who are waiting.
             * @default 4
             */
            concurrency: number;
            /**
             * Dailytokens
             * @description Past it, background work waits for midnight.
             */
            dailyTokens: number | null;
            /**
             * Writessummaries
             * @description Has the chat model summarise each new material.
             * @default true
             */
            writesSummaries: boolean;
        };
        /**
         * Line
         * @description One field of a thing, before the change and after it. Both are plain text.
         */
        Line: {
            label: string;
            /** @description Null for a thing that is new. */
            before: string | null;
            after: string;
            /**
             * Key
             * @description What an edit calls it. Null if it cannot be edited.
             */
            key: string | null;
            /**
             * Input
             * @default line
             * @enum {string}
             */
            input: "line" | "text" | "date" | "passage";
        };
        /** Link */
        Link: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Url */
            url: string;
            /**
             * Site
             * @enum {string}
             */
            site: "WEB" | "BILIBILI" | "YOUTUBE" | "DOUYIN";
            /**
             * Status
             * @description `CHOOSING` waits for the user to pick among `parts`.
             * @enum {string}
             */
            status: "PENDING" | "CHOOSING" | "ADDED" | "FAILED";
            /** Title */
            title: string | null;
            /** Parts */
            parts: components["schemas"]["Part"][];
            /** @description Null unless a worker has it now. */
            progress: components["schemas"]["LinkProgress"] | null;
            error: string | null;
            /**
             * Materialid
             * @description Set once it is `ADDED`. The material is then read as usual.
             */
            materialId: string | null;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
        };
        /**
         * LinkProgress
         * @description Bytes of a video. `total` is 0 when there is nothing to count.
         */
        LinkProgress: {
            /**
             * Done
             * @default 0
             */
            done: number;
            /**
             * Total
             * @default 0
             */
            total: number;
        };
        /** LinkReport */
        LinkReport: {
            /** Url */
            url: string;
            /**
             * Outcome
             * @enum {string}
             */
            outcome: "QUEUED" | "IN_LIBRARY" | "REPEATED" | "REJECTED";
            reason: string | null;
            /**
             * Code
             * @description For a rejection, its machine code.
             */
            code: string | null;
            link: components["schemas"]["Link"] | null;
        };
        /** LinkReports */
        LinkReports: {
            /** Items */
            items: components["schemas"]["LinkReport"][];
        };
        /** LinkTarget */
        LinkTarget: {
            /**
             * Materialid
             * Format: uuid
             */
            materialId: string;
            /** Title */
            title: string;
            /**
             * Format
             * @enum {string}
             */
            format: "markdown" | "text" | "pdf" | "docx" | "doc" | "pptx" | "ppt" | "xlsx" | "xls" | "csv" | "html" | "epub" | "notebook" | "code" | "image" | "subtitles" | "audio" | "video";
            /**
             * Start
             * @description With `end`, the section or block that the link names.
             */
            start: number | null;
            /** End */
            end: number | null;
        };
        /** ListedCareerReport */
        ListedCareerReport: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Total */
            total: number;
            /** Postingtitle */
            postingTitle: string;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
        };
        /**
         * ListedJob
         * @description Without its payload, which is its owner's.
         */
        ListedJob: {
            /** Id */
            id: number;
            /** Kind */
            kind: string;
            /** Queue */
            queue: string;
            /** Status */
            status: ("QUEUED" | "RUNNING" | "DONE" | "FAILED" | "CANCELED") | ("SCHEDULED" | "CANCELING");
            /**
             * Account
             * @description Null for the system's own work.
             */
            account: string | null;
            /** Attempts */
            attempts: number;
            error: string | null;
            /** Worker */
            worker: string | null;
            /** Requestid */
            requestId: string | null;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
            /**
             * Runat
             * Format: date-time
             */
            runAt: string;
            /** Finishedat */
            finishedAt: string | null;
            /** Canretry */
            canRetry: boolean;
            /** Cancancel */
            canCancel: boolean;
        };
        /** ListedPostingReport */
        ListedPostingReport: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Title */
            title: string;
            /**
             * Status
             * @enum {string}
             */
            status: "PENDING" | "READY" | "FAILED";
            error: string | null;
            /** Postingcount */
            postingCount: number;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
        };
        /** LoggedError */
        LoggedError: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Account */
            account: string | null;
            /**
             * Source
             * @enum {string}
             */
            source: "server" | "worker" | "browser";
            /** Message */
            message: string;
            /** Stack */
            stack: string;
            /** Location */
            location: string;
            /** Count */
            count: number;
            /**
             * Firstseenat
             * Format: date-time
             */
            firstSeenAt: string;
            /**
             * Lastseenat
             * Format: date-time
             */
            lastSeenAt: string;
        };
        /** LoggedEvent */
        LoggedEvent: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Account */
            account: string | null;
            /**
             * Source
             * @enum {string}
             */
            source: "server" | "worker" | "browser";
            /** Name */
            name: string;
            /** Detail */
            detail: string;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
        };
        /** LoggedReview */
        LoggedReview: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Cardid
             * Format: uuid
             */
            cardId: string;
            /**
             * Materialid
             * Format: uuid
             */
            materialId: string;
            /** Decktitle */
            deckTitle: string;
            /** Question */
            question: string;
            /** Cardisdeleted */
            cardIsDeleted: boolean;
            /**
             * Rating
             * @description Again, hard, good, easy.
             */
            rating: number;
            /**
             * Statebefore
             * @enum {string}
             */
            stateBefore: "NEW" | "LEARNING" | "REVIEW" | "RELEARNING";
            /**
             * Intervaldays
             * @description Null for an imported review.
             */
            intervalDays: number | null;
            /** Durationms */
            durationMs: number | null;
            /**
             * Reviewedat
             * Format: date-time
             */
            reviewedAt: string;
            /** Canundo */
            canUndo: boolean;
        };
        /** Manifest */
        Manifest: {
            /**
             * Root
             * @description The name of the folder that was added.
             */
            root: string;
            /**
             * Files
             * @description Every material and image in it.
             */
            files: components["schemas"]["FileEntry"][];
            /**
             * Unreadable
             * @description Files and folders in it that could not be read.
             * @default []
             */
            unreadable?: string[];
        };
        /** MarkableMaterial */
        MarkableMaterial: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Title */
            title: string;
        };
        /** MarkedAspect */
        MarkedAspect: {
            /**
             * Aspect
             * @enum {string}
             */
            aspect: "WHY" | "TRADE_OFF" | "BOUNDARY";
            /** Ismet */
            isMet: boolean;
            earnedBy: components["schemas"]["AnswerWords"] | null;
            /**
             * Isdisputed
             * @default false
             */
            isDisputed: boolean;
        };
        /** MarkedClaim */
        MarkedClaim: {
            /** Start */
            start: number;
            /** End */
            end: number;
            /** Text */
            text: string;
            /**
             * Label
             * @enum {string}
             */
            label: "SUPPORTED" | "INFERRED" | "FABRICATED" | "UNVERIFIED" | "CORRECTED";
            reason: string | null;
            evidence: components["schemas"]["Evidence"] | null;
            /**
             * Isdisputed
             * @default false
             */
            isDisputed: boolean;
        };
        /** MarkedPoint */
        MarkedPoint: {
            /** Text */
            text: string;
            /**
             * Weight
             * @default 1
             */
            weight: number;
            /**
             * Cue
             * @description Names what the point is about, without giving it away.
             * @default
             */
            cue: string;
            evidence: components["schemas"]["Evidence"] | null;
            /**
             * Label
             * @enum {string}
             */
            label: "HIT" | "PARTIAL" | "MISSED";
            /**
             * Credit
             * @description From 0 to 1. In an estimate it is continuous.
             */
            credit: number;
            earnedBy: components["schemas"]["AnswerWords"] | null;
            /**
             * Isdisputed
             * @default false
             */
            isDisputed: boolean;
        };
        /** Material */
        Material: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Title */
            title: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "STUDY" | "WORK";
            /**
             * Origin
             * @enum {string}
             */
            origin: "UPLOADED" | "WRITTEN" | "LINKED" | "SAMPLE" | "IMPORTED" | "CONFIRMED" | "GENERATED";
            /**
             * Format
             * @enum {string}
             */
            format: "markdown" | "text" | "pdf" | "docx" | "doc" | "pptx" | "ppt" | "xlsx" | "xls" | "csv" | "html" | "epub" | "notebook" | "code" | "image" | "subtitles" | "audio" | "video";
            /**
             * Precision
             * @enum {string}
             */
            precision: "LOCAL" | "HIGH";
            /** Folder */
            folder: string;
            /** Originalfilename */
            originalFilename: string | null;
            /**
             * Sourceurl
             * @description The link that it was fetched from.
             */
            sourceUrl: string | null;
            /** @description What that site held back. */
            sourceNotice: string | null;
            /**
             * Subtitlename
             * @description The subtitle file that is paired with a recording.
             */
            subtitleName: string | null;
            /**
             * Status
             * @enum {string}
             */
            status: "PENDING" | "PARSING" | "READY" | "PARTIAL" | "FAILED" | "REINDEXING";
            /** @description Why it failed, or what is missing. Reindex is the retry. */
            error: string | null;
            /** @description Null when there is no work left to do. */
            progress: components["schemas"]["Progress"] | null;
            /**
             * Version
             * @description The version that is searched. Null until the first is read.
             */
            version: number | null;
            /**
             * Newestversion
             * @description The one added last. After a save, it is the next `baseVersion`.
             */
            newestVersion: number;
            /** Summary */
            summary: string;
            /**
             * Summarymode
             * @enum {string}
             */
            summaryMode: "extractive" | "model";
            /** Chunkcount */
            chunkCount: number;
            /** Pagecount */
            pageCount: number | null;
            /** Size */
            size: number;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
            /**
             * Updatedat
             * Format: date-time
             */
            updatedAt: string;
        };
        /** MaterialChange */
        MaterialChange: {
            /** Title */
            title?: string | null;
            /** Kind */
            kind?: ("STUDY" | "WORK") | null;
            /** Folder */
            folder?: string | null;
        };
        /** Memory */
        Memory: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Content */
            content: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "FACT" | "PREFERENCE" | "EPISODE";
            /**
             * Scope
             * @enum {string}
             */
            scope: "EVERYWHERE" | "CONVERSATION";
            /**
             * Status
             * @enum {string}
             */
            status: "CANDIDATE" | "ACTIVE" | "ARCHIVED";
            /** Version */
            version: number;
            /** @description Null if it was typed on the memory page. */
            source: components["schemas"]["MemorySource"] | null;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
            /**
             * Updatedat
             * Format: date-time
             */
            updatedAt: string;
        };
        /** MemoryEdit */
        MemoryEdit: {
            /** Content */
            content: string;
            /**
             * Kind
             * @default FACT
             * @enum {string}
             */
            kind?: "FACT" | "PREFERENCE" | "EPISODE";
            /**
             * Scope
             * @default EVERYWHERE
             * @enum {string}
             */
            scope?: "EVERYWHERE" | "CONVERSATION";
            /**
             * Version
             * @description The version that was edited. If there is a newer one, nothing changes.
             */
            version: number;
        };
        /** MemorySource */
        MemorySource: {
            /**
             * Quote
             * @description The user's own words.
             */
            quote: string;
            /**
             * Taskid
             * @description Null once the conversation has been deleted.
             */
            taskId: string | null;
            /** Turnid */
            turnId: string | null;
        };
        /** MemoryVersion */
        MemoryVersion: {
            /** Version */
            version: number;
            /** Content */
            content: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "FACT" | "PREFERENCE" | "EPISODE";
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
        };
        /** Message */
        Message: {
            /** En */
            en: string;
            /** Zh */
            zh: string;
        };
        /** MetadataFilter */
        "MetadataFilter-Input": {
            /** Materialids */
            materialIds?: string[] | null;
            /** Kind */
            kind?: ("STUDY" | "WORK") | null;
            /** Format */
            format?: ("markdown" | "text" | "pdf" | "docx" | "doc" | "pptx" | "ppt" | "xlsx" | "xls" | "csv" | "html" | "epub" | "notebook" | "code" | "image" | "subtitles" | "audio" | "video") | null;
            /**
             * Folder
             * @description With its sub-folders.
             */
            folder?: string | null;
            /**
             * Section
             * @description Part of any heading above the passage.
             */
            section?: string | null;
        };
        /** MetadataFilter */
        "MetadataFilter-Output": {
            /** Materialids */
            materialIds: string[] | null;
            /** Kind */
            kind: ("STUDY" | "WORK") | null;
            /** Format */
            format: ("markdown" | "text" | "pdf" | "docx" | "doc" | "pptx" | "ppt" | "xlsx" | "xls" | "csv" | "html" | "epub" | "notebook" | "code" | "image" | "subtitles" | "audio" | "video") | null;
            /**
             * Folder
             * @description With its sub-folders.
             */
            folder: string | null;
            /**
             * Section
             * @description Part of any heading above the passage.
             */
            section: string | null;
        };
        /** MissedPoint */
        MissedPoint: {
            /** Text */
            text: string;
            /** Question */
            question: string;
            /** Topic */
            topic: string;
            /** Misscount */
            missCount: number;
            /**
             * Quizid
             * Format: uuid
             * @description The latest in which it was missed.
             */
            quizId: string;
            evidence: components["schemas"]["Evidence"] | null;
        };
        /** ModelSettings */
        ModelSettings: {
            /** Roles */
            roles: components["schemas"]["RoleSetting"][];
            /** Presets */
            presets: components["schemas"]["Preset"][];
            limits: components["schemas"]["Limits-Output"];
        };
        /** ModelStatus */
        ModelStatus: {
            /** Haschat */
            hasChat: boolean;
            /**
             * Destinations
             * @description Every model that is sent text. Empty if nothing is.
             */
            destinations: components["schemas"]["Destination"][];
            /** Writessummaries */
            writesSummaries: boolean;
            /** Dailytokens */
            dailyTokens: number | null;
            /** Tokenstoday */
            tokensToday: number;
            /**
             * Ispaused
             * @description The day's budget is spent, and background work is waiting.
             */
            isPaused: boolean;
        };
        /** NearMaterial */
        NearMaterial: {
            /**
             * Materialid
             * Format: uuid
             */
            materialId: string;
            /** Title */
            title: string;
            /** Sectionname */
            sectionName: string;
        };
        /** NewAction */
        NewAction: {
            /** Title */
            title: string;
            /**
             * Detail
             * @default
             */
            detail?: string;
            /** Duedate */
            dueDate?: string | null;
            /**
             * Applicationid
             * @description The application that it is for, if any.
             */
            applicationId?: string | null;
        };
        /** NewAskedList */
        NewAskedList: {
            /**
             * Text
             * @description The questions, one a line or numbered.
             */
            text: string;
            /**
             * Applicationid
             * @description They are noted on its timeline.
             */
            applicationId?: string | null;
        };
        /** NewBenchmarkRun */
        NewBenchmarkRun: {
            /**
             * Size
             * @description `quick` runs each scenario with fewer cases.
             * @default full
             * @enum {string}
             */
            size?: "full" | "quick";
        };
        /** NewCard */
        NewCard: {
            /**
             * Materialid
             * Format: uuid
             */
            materialId: string;
            /**
             * Question
             * @description With `[…]` in it, the card is a cloze card.
             */
            question: string;
            /** Answer */
            answer: string;
            /**
             * Hint
             * @default
             */
            hint?: string;
            span?: components["schemas"]["CitedSpan"] | null;
        };
        /** NewCards */
        NewCards: {
            /** Cards */
            cards: components["schemas"]["NewCard"][];
        };
        /** NewCareerReport */
        NewCareerReport: {
            /** Postingid */
            postingId?: string | null;
        };
        /** NewConversation */
        NewConversation: {
            /** Title */
            title?: string | null;
            /** Folderid */
            folderId?: string | null;
            /** Idempotencykey */
            idempotencyKey?: string | null;
        };
        /** NewFact */
        NewFact: {
            /**
             * About
             * @description Its title, such as the requirement or the resume entry that it is for.
             */
            about: string;
            /**
             * Text
             * @description What the user did, in their words.
             */
            text: string;
        };
        /** NewInterview */
        NewInterview: {
            /** Applicationid */
            applicationId?: string | null;
            /**
             * Resumeid
             * @description By default the one sent or tailored for the application, or else the newest.
             */
            resumeId?: string | null;
            /**
             * Language
             * @description By default the resume's, or else the posting's.
             */
            language?: ("en" | "zh") | null;
            /**
             * Length
             * @default FULL
             * @enum {string}
             */
            length?: "SHORT" | "FULL";
        };
        /** NewLink */
        NewLink: {
            /**
             * Kind
             * @default STUDY
             * @enum {string}
             */
            kind?: "STUDY" | "WORK";
            /**
             * Folder
             * @default
             */
            folder?: string;
            /**
             * Precision
             * @default LOCAL
             * @enum {string}
             */
            precision?: "LOCAL" | "HIGH";
            /**
             * Isconfirmed
             * @description The user may process the videos. No video is added without it.
             * @default false
             */
            isConfirmed?: boolean;
            /**
             * Url
             * @description A link, or a share text with one.
             */
            url: string;
        };
        /** NewLinks */
        NewLinks: {
            /**
             * Kind
             * @default STUDY
             * @enum {string}
             */
            kind?: "STUDY" | "WORK";
            /**
             * Folder
             * @default
             */
            folder?: string;
            /**
             * Precision
             * @default LOCAL
             * @enum {string}
             */
            precision?: "LOCAL" | "HIGH";
            /**
             * Isconfirmed
             * @description The user may process the videos. No video is added without it.
             * @default false
             */
            isConfirmed?: boolean;
            /**
             * Text
             * @description Any text with links in it.
             */
            text: string;
        };
        /** NewMemory */
        NewMemory: {
            /** Content */
            content: string;
            /**
             * Kind
             * @default FACT
             * @enum {string}
             */
            kind?: "FACT" | "PREFERENCE" | "EPISODE";
            /**
             * Scope
             * @default EVERYWHERE
             * @enum {string}
             */
            scope?: "EVERYWHERE" | "CONVERSATION";
        };
        /** NewMessage */
        NewMessage: {
            /** Content */
            content: string;
            metadataFilter?: components["schemas"]["MetadataFilter-Input"] | null;
            viewing?: components["schemas"]["Viewing"] | null;
            /**
             * Idempotencykey
             * @description Sending it again starts no second turn.
             */
            idempotencyKey?: string | null;
        };
        /** NewPersonalToken */
        NewPersonalToken: {
            /**
             * Name
             * @description Who will use it. Their proposals carry this name.
             */
            name: string;
        };
        /** NewPosting */
        NewPosting: {
            /** Text */
            text: string;
        };
        /** NewPostingReport */
        NewPostingReport: {
            /** Title */
            title?: string | null;
            /** Postingids */
            postingIds: string[];
        };
        /** NewPostings */
        NewPostings: {
            /**
             * Texts
             * @default []
             */
            texts?: string[];
            /**
             * Urls
             * @default []
             */
            urls?: string[];
        };
        /**
         * NewQuiz
         * @description Give one source. A topic may be narrowed to a folder.
         */
        NewQuiz: {
            /** Topic */
            topic?: string | null;
            /**
             * Folder
             * @description Of the library. The empty path is all of it.
             */
            folder?: string | null;
            /** Reviewfolderid */
            reviewFolderId?: string | null;
            /** Postingid */
            postingId?: string | null;
            /**
             * Requirementid
             * @description Of that posting. Without it, all its skills.
             */
            requirementId?: string | null;
            /**
             * Reportid
             * @description Its learning path is followed.
             */
            reportId?: string | null;
            /**
             * Count
             * @default 5
             */
            count?: number;
        };
        /** NewQuizTurn */
        NewQuizTurn: {
            /**
             * Number
             * @description The quiz's `nextTurn`. Sending it twice counts once.
             */
            number: number;
            /**
             * Intent
             * @description An ANSWER that only asks or gives up is taken as such.
             * @default ANSWER
             * @enum {string}
             */
            intent?: "ANSWER" | "QUESTION" | "SKIP" | "END";
            /**
             * Text
             * @default
             */
            text?: string;
        };
        /** NewResume */
        NewResume: {
            /** Title */
            title: string;
            /**
             * Language
             * @enum {string}
             */
            language: "en" | "zh";
        };
        /** NewResumeRewrite */
        NewResumeRewrite: {
            /**
             * Resumeid
             * Format: uuid
             */
            resumeId: string;
            /** Postingid */
            postingId?: string | null;
            /**
             * Applicationid
             * @description The new version is tied to it.
             */
            applicationId?: string | null;
            /**
             * Goal
             * @default
             */
            goal?: string;
        };
        /** NewResumeVersion */
        NewResumeVersion: {
            document: components["schemas"]["ResumeDocument-Input"];
            /**
             * Base
             * Format: uuid
             */
            base: string;
            /**
             * Note
             * @default
             */
            note?: string;
            /** Applicationid */
            applicationId?: string | null;
            /**
             * Istailored
             * @default false
             */
            isTailored?: boolean;
        };
        /** NewTask */
        NewTask: {
            input: components["schemas"]["TaskInput"];
            /**
             * Tasktype
             * @description `pure_read_query` keeps the whole conversation from writing. The other two say what its first message is. Without it, the agent works that out.
             */
            taskType?: ("pure_read_query" | "planning_task" | "mutation_task") | null;
            /** Folderid */
            folderId?: string | null;
            /** Idempotencykey */
            idempotencyKey?: string | null;
        };
        /** NewText */
        NewText: {
            /** Title */
            title: string;
            /**
             * Content
             * @description Read as Markdown.
             */
            content: string;
            /**
             * Kind
             * @default STUDY
             * @enum {string}
             */
            kind?: "STUDY" | "WORK";
            /**
             * Folder
             * @default
             */
            folder?: string;
        };
        /** NewTopicLink */
        NewTopicLink: {
            /**
             * Topic
             * @description A requirement's name.
             */
            topic: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "FOLDER" | "REVIEW_FOLDER" | "CARD";
            /**
             * Target
             * @description A library folder's path, or an id.
             */
            target: string;
            /**
             * Isattached
             * @description False detaches it.
             * @default true
             */
            isAttached?: boolean;
        };
        /** NewUpload */
        NewUpload: {
            /** Filename */
            filename: string;
            /** Size */
            size: number;
            /** Kind */
            kind?: ("STUDY" | "WORK") | null;
            /** Folder */
            folder?: string | null;
            /**
             * Path
             * @description Its place in a synced folder.
             */
            path?: string | null;
            /**
             * Precision
             * @default LOCAL
             * @enum {string}
             */
            precision?: "LOCAL" | "HIGH";
        };
        /** NextInterval */
        NextInterval: {
            /**
             * Rating
             * @description Again, hard, good, easy.
             */
            rating: number;
            /**
             * Intervaldays
             * @description Below 1 for a learning step of some minutes.
             */
            intervalDays: number;
        };
        /** NextStep */
        NextStep: {
            text: string;
            /**
             * Path
             * @description A page of the web app.
             */
            path: string;
        };
        /** Offer */
        "Offer-Input": {
            /**
             * Salary
             * @default
             */
            salary?: string;
            /** Replyby */
            replyBy?: string | null;
            /** Startson */
            startsOn?: string | null;
            /**
             * Terms
             * @default
             */
            terms?: string;
        };
        /** Ok[AccountExport] */
        Ok_AccountExport_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["AccountExport"];
        };
        /** Ok[Action] */
        Ok_Action_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Action"];
        };
        /** Ok[AddedPosting] */
        Ok_AddedPosting_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["AddedPosting"];
        };
        /** Ok[AgentSettings] */
        Ok_AgentSettings_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["AgentSettings"];
        };
        /** Ok[AnkiImport] */
        Ok_AnkiImport_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["AnkiImport"];
        };
        /** Ok[Answer] */
        Ok_Answer_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Answer"];
        };
        /** Ok[ApplicationImport] */
        Ok_ApplicationImport_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["ApplicationImport"];
        };
        /** Ok[ApplicationResumes] */
        Ok_ApplicationResumes_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["ApplicationResumes"];
        };
        /** Ok[Application] */
        Ok_Application_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Application"];
        };
        /** Ok[Applied] */
        Ok_Applied_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Applied"];
        };
        /** Ok[Approval] */
        Ok_Approval_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Approval"];
        };
        /** Ok[AskedList] */
        Ok_AskedList_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["AskedList"];
        };
        /** Ok[BenchmarkRun] */
        Ok_BenchmarkRun_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["BenchmarkRun"];
        };
        /** Ok[BenchmarkSwitch] */
        Ok_BenchmarkSwitch_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["BenchmarkSwitch"];
        };
        /** Ok[Card] */
        Ok_Card_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Card"];
        };
        /** Ok[CareerProfile] */
        Ok_CareerProfile_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["CareerProfile-Output"];
        };
        /** Ok[CareerReport] */
        Ok_CareerReport_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["CareerReport"];
        };
        /** Ok[ClaimVerdict] */
        Ok_ClaimVerdict_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["ClaimVerdict"];
        };
        /** Ok[ConversationFolder] */
        Ok_ConversationFolder_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["ConversationFolder"];
        };
        /** Ok[Count] */
        Ok_Count_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Count"];
        };
        /** Ok[Dashboard] */
        Ok_Dashboard_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Dashboard"];
        };
        /** Ok[Deck] */
        Ok_Deck_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Deck"];
        };
        /** Ok[DueList] */
        Ok_DueList_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["DueList"];
        };
        /** Ok[EmbedderStatus] */
        Ok_EmbedderStatus_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["EmbedderStatus"];
        };
        /** Ok[Embedders] */
        Ok_Embedders_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Embedders"];
        };
        /** Ok[Explanation] */
        Ok_Explanation_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Explanation"];
        };
        /** Ok[Formats] */
        Ok_Formats_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Formats"];
        };
        /** Ok[Graded] */
        Ok_Graded_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Graded"];
        };
        /** Ok[Held] */
        Ok_Held_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Held"];
        };
        /** Ok[InterviewPlan] */
        Ok_InterviewPlan_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["InterviewPlan"];
        };
        /** Ok[Interview] */
        Ok_Interview_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Interview"];
        };
        /** Ok[IssuedToken] */
        Ok_IssuedToken_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["IssuedToken"];
        };
        /** Ok[Judgement] */
        Ok_Judgement_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Judgement"];
        };
        /** Ok[LinkReport] */
        Ok_LinkReport_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["LinkReport"];
        };
        /** Ok[LinkReports] */
        Ok_LinkReports_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["LinkReports"];
        };
        /** Ok[LinkTarget] */
        Ok_LinkTarget_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["LinkTarget"];
        };
        /** Ok[Link] */
        Ok_Link_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Link"];
        };
        /** Ok[Material] */
        Ok_Material_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Material"];
        };
        /** Ok[Memory] */
        Ok_Memory_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Memory"];
        };
        /** Ok[ModelSettings] */
        Ok_ModelSettings_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["ModelSettings"];
        };
        /** Ok[ModelStatus] */
        Ok_ModelStatus_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["ModelStatus"];
        };
        /** Ok[NoneType] */
        Ok_NoneType_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            /** Data */
            data: null;
        };
        /** Ok[Operation] */
        Ok_Operation_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Operation"];
        };
        /** Ok[Overview] */
        Ok_Overview_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Overview"];
        };
        /** Ok[Page[Action]] */
        Ok_Page_Action__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_Action_"];
        };
        /** Ok[Page[AnkiImport]] */
        Ok_Page_AnkiImport__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_AnkiImport_"];
        };
        /** Ok[Page[Application]] */
        Ok_Page_Application__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_Application_"];
        };
        /** Ok[Page[AskedListSummary]] */
        Ok_Page_AskedListSummary__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_AskedListSummary_"];
        };
        /** Ok[Page[BenchmarkRun]] */
        Ok_Page_BenchmarkRun__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_BenchmarkRun_"];
        };
        /** Ok[Page[Card]] */
        Ok_Page_Card__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_Card_"];
        };
        /** Ok[Page[ConversationFolder]] */
        Ok_Page_ConversationFolder__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_ConversationFolder_"];
        };
        /** Ok[Page[Conversation]] */
        Ok_Page_Conversation__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_Conversation_"];
        };
        /** Ok[Page[DueGroup]] */
        Ok_Page_DueGroup__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_DueGroup_"];
        };
        /** Ok[Page[Evidence]] */
        Ok_Page_Evidence__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_Evidence_"];
        };
        /** Ok[Page[InterviewSummary]] */
        Ok_Page_InterviewSummary__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_InterviewSummary_"];
        };
        /** Ok[Page[Link]] */
        Ok_Page_Link__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_Link_"];
        };
        /** Ok[Page[ListedCareerReport]] */
        Ok_Page_ListedCareerReport__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_ListedCareerReport_"];
        };
        /** Ok[Page[ListedJob]] */
        Ok_Page_ListedJob__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_ListedJob_"];
        };
        /** Ok[Page[ListedPostingReport]] */
        Ok_Page_ListedPostingReport__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_ListedPostingReport_"];
        };
        /** Ok[Page[LoggedError]] */
        Ok_Page_LoggedError__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_LoggedError_"];
        };
        /** Ok[Page[LoggedEvent]] */
        Ok_Page_LoggedEvent__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_LoggedEvent_"];
        };
        /** Ok[Page[LoggedReview]] */
        Ok_Page_LoggedReview__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_LoggedReview_"];
        };
        /** Ok[Page[Material]] */
        Ok_Page_Material__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_Material_"];
        };
        /** Ok[Page[MemoryVersion]] */
        Ok_Page_MemoryVersion__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_MemoryVersion_"];
        };
        /** Ok[Page[Memory]] */
        Ok_Page_Memory__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_Memory_"];
        };
        /** Ok[Page[Offer]] */
        Ok_Page_Offer__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_Offer_"];
        };
        /** Ok[Page[PersonalToken]] */
        Ok_Page_PersonalToken__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_PersonalToken_"];
        };
        /** Ok[Page[Posting]] */
        Ok_Page_Posting__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_Posting_"];
        };
        /** Ok[Page[PracticeSession]] */
        Ok_Page_PracticeSession__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_PracticeSession_"];
        };
        /** Ok[Page[Query]] */
        Ok_Page_Query__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_Query_"];
        };
        /** Ok[Page[QuizHead]] */
        Ok_Page_QuizHead__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_QuizHead_"];
        };
        /** Ok[Page[ResumeRewriteSummary]] */
        Ok_Page_ResumeRewriteSummary__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_ResumeRewriteSummary_"];
        };
        /** Ok[Page[ResumeSummary]] */
        Ok_Page_ResumeSummary__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_ResumeSummary_"];
        };
        /** Ok[Page[ResumeVersionSummary]] */
        Ok_Page_ResumeVersionSummary__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_ResumeVersionSummary_"];
        };
        /** Ok[Page[ReviewFolder]] */
        Ok_Page_ReviewFolder__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_ReviewFolder_"];
        };
        /** Ok[Page[Run]] */
        Ok_Page_Run__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_Run_"];
        };
        /** Ok[Page[TimelineEntry]] */
        Ok_Page_TimelineEntry__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_TimelineEntry_"];
        };
        /** Ok[Page[TopicCard]] */
        Ok_Page_TopicCard__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_TopicCard_"];
        };
        /** Ok[Page[Turn]] */
        Ok_Page_Turn__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_Turn_"];
        };
        /** Ok[Page[Upload]] */
        Ok_Page_Upload__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_Upload_"];
        };
        /** Ok[Page[User]] */
        Ok_Page_User__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_User_"];
        };
        /** Ok[Page[Version]] */
        Ok_Page_Version__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Page_Version_"];
        };
        /** Ok[PhoneStatus] */
        Ok_PhoneStatus_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["PhoneStatus"];
        };
        /** Ok[Playback] */
        Ok_Playback_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Playback"];
        };
        /** Ok[PostingReport] */
        Ok_PostingReport_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["PostingReport"];
        };
        /** Ok[Preview] */
        Ok_Preview_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Preview"];
        };
        /** Ok[Query] */
        Ok_Query_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Query"];
        };
        /** Ok[Quiz] */
        Ok_Quiz_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Quiz"];
        };
        /** Ok[ReadinessScore] */
        Ok_ReadinessScore_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["ReadinessScore"];
        };
        /** Ok[RequirementMap] */
        Ok_RequirementMap_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["RequirementMap"];
        };
        /** Ok[ResumePreview] */
        Ok_ResumePreview_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["ResumePreview"];
        };
        /** Ok[ResumeRewrite] */
        Ok_ResumeRewrite_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["ResumeRewrite"];
        };
        /** Ok[ResumeVersion] */
        Ok_ResumeVersion_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["ResumeVersion"];
        };
        /** Ok[Resume] */
        Ok_Resume_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Resume"];
        };
        /** Ok[ReviewFolder] */
        Ok_ReviewFolder_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["ReviewFolder"];
        };
        /** Ok[ReviewOverview] */
        Ok_ReviewOverview_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["ReviewOverview"];
        };
        /** Ok[ReviewSettings] */
        Ok_ReviewSettings_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["ReviewSettings"];
        };
        /** Ok[ReviewStatistics] */
        Ok_ReviewStatistics_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["ReviewStatistics"];
        };
        /** Ok[Rewrite] */
        Ok_Rewrite_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Rewrite"];
        };
        /** Ok[RunLine] */
        Ok_RunLine_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["RunLine"];
        };
        /** Ok[SalaryAdvice] */
        Ok_SalaryAdvice_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["SalaryAdvice"];
        };
        /** Ok[Samples] */
        Ok_Samples_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Samples"];
        };
        /** Ok[ScreenerText] */
        Ok_ScreenerText_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["ScreenerText"];
        };
        /** Ok[SearchResult] */
        Ok_SearchResult_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["SearchResult"];
        };
        /** Ok[Session] */
        Ok_Session_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Session"];
        };
        /** Ok[SignInOptions] */
        Ok_SignInOptions_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["SignInOptions"];
        };
        /** Ok[SyncPlan] */
        Ok_SyncPlan_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["SyncPlan"];
        };
        /** Ok[SystemOverview] */
        Ok_SystemOverview_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["SystemOverview"];
        };
        /** Ok[Task] */
        Ok_Task_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Task"];
        };
        /** Ok[TimelineEntry] */
        Ok_TimelineEntry_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["TimelineEntry"];
        };
        /** Ok[TodaysReview] */
        Ok_TodaysReview_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["TodaysReview"];
        };
        /** Ok[TopicLink] */
        Ok_TopicLink_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["TopicLink"];
        };
        /** Ok[TrainingInsights] */
        Ok_TrainingInsights_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["TrainingInsights"];
        };
        /** Ok[Trial] */
        Ok_Trial_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Trial"];
        };
        /** Ok[Union[Explanation, NoneType]] */
        Ok_Union_Explanation__NoneType__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Explanation"] | null;
        };
        /** Ok[Union[Rewrite, NoneType]] */
        Ok_Union_Rewrite__NoneType__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Rewrite"] | null;
        };
        /** Ok[Unsummarised] */
        Ok_Unsummarised_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Unsummarised"];
        };
        /** Ok[Upload] */
        Ok_Upload_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["Upload"];
        };
        /** Ok[UserSettings] */
        Ok_UserSettings_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["UserSettings"];
        };
        /** Ok[User] */
        Ok_User_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["User"];
        };
        /** Ok[VideoAccess] */
        Ok_VideoAccess_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["VideoAccess"];
        };
        /** Ok[WholePosting] */
        Ok_WholePosting_: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            data: components["schemas"]["WholePosting"];
        };
        /** Ok[list[AddedPosting]] */
        Ok_list_AddedPosting__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            /** Data */
            data: components["schemas"]["AddedPosting"][];
        };
        /** Ok[list[Card]] */
        Ok_list_Card__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            /** Data */
            data: components["schemas"]["Card"][];
        };
        /** Ok[list[Diagnostics]] */
        Ok_list_Diagnostics__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            /** Data */
            data: components["schemas"]["Diagnostics"][];
        };
        /** Ok[list[Folder]] */
        Ok_list_Folder__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            /** Data */
            data: components["schemas"]["Folder"][];
        };
        /** Ok[list[FoundThing]] */
        Ok_list_FoundThing__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            /** Data */
            data: components["schemas"]["FoundThing"][];
        };
        /** Ok[list[ResumeChange]] */
        Ok_list_ResumeChange__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            /** Data */
            data: components["schemas"]["ResumeChange"][];
        };
        /** Ok[list[ToolDescription]] */
        Ok_list_ToolDescription__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            /** Data */
            data: components["schemas"]["ToolDescription"][];
        };
        /** Ok[list[Usage]] */
        Ok_list_Usage__: {
            /**
             * Code
             * @default 1
             * @constant
             */
            code: 1;
            /** Msg */
            msg: null;
            /** Data */
            data: components["schemas"]["Usage"][];
        };
        /** Operation */
        Operation: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Turnid
             * Format: uuid
             */
            turnId: string;
            /**
             * Approvalid
             * Format: uuid
             */
            approvalId: string;
            /** Kind */
            kind: string;
            summary: string;
            /**
             * Status
             * @enum {string}
             */
            status: "APPLIED" | "UNDONE";
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
            /**
             * Undountil
             * Format: date-time
             */
            undoUntil: string;
            /**
             * Canundo
             * @description It is applied, and there is time left.
             */
            canUndo: boolean;
            /** Undoneat */
            undoneAt: string | null;
        };
        /** Order */
        Order: {
            /**
             * Materialids
             * @description These go to the front, in this order.
             */
            materialIds: string[];
        };
        /** Overview */
        Overview: {
            /** Materialcount */
            materialCount: number;
            /** Chunkcount */
            chunkCount: number;
            /**
             * Pendingcount
             * @description Materials with parsing or embedding still to do.
             */
            pendingCount: number;
            /**
             * Readingcount
             * @description Those of them that cannot be searched by words yet.
             */
            readingCount: number;
            /** Failedcount */
            failedCount: number;
            embedder: components["schemas"]["EmbedderStatus"];
        };
        /** OwnAnswer */
        OwnAnswer: {
            /**
             * Answer
             * @description Markdown.
             */
            answer: string;
        };
        /**
         * PageLink
         * @description To one of the app's own pages.
         */
        PageLink: {
            label: string;
            /** Path */
            path: string;
        };
        /** PageSpan */
        PageSpan: {
            /** Page */
            page: number;
            /** Start */
            start: number;
            /** End */
            end: number;
        };
        /** Page[Action] */
        Page_Action_: {
            /** Items */
            items: components["schemas"]["Action"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[AnkiImport] */
        Page_AnkiImport_: {
            /** Items */
            items: components["schemas"]["AnkiImport"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[Application] */
        Page_Application_: {
            /** Items */
            items: components["schemas"]["Application"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[AskedListSummary] */
        Page_AskedListSummary_: {
            /** Items */
            items: components["schemas"]["AskedListSummary"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[BenchmarkRun] */
        Page_BenchmarkRun_: {
            /** Items */
            items: components["schemas"]["BenchmarkRun"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[Card] */
        Page_Card_: {
            /** Items */
            items: components["schemas"]["Card"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[ConversationFolder] */
        Page_ConversationFolder_: {
            /** Items */
            items: components["schemas"]["ConversationFolder"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[Conversation] */
        Page_Conversation_: {
            /** Items */
            items: components["schemas"]["Conversation"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[DueGroup] */
        Page_DueGroup_: {
            /** Items */
            items: components["schemas"]["DueGroup"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[Evidence] */
        Page_Evidence_: {
            /** Items */
            items: components["schemas"]["Evidence"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[InterviewSummary] */
        Page_InterviewSummary_: {
            /** Items */
            items: components["schemas"]["InterviewSummary"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[Link] */
        Page_Link_: {
            /** Items */
            items: components["schemas"]["Link"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[ListedCareerReport] */
        Page_ListedCareerReport_: {
            /** Items */
            items: components["schemas"]["ListedCareerReport"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[ListedJob] */
        Page_ListedJob_: {
            /** Items */
            items: components["schemas"]["ListedJob"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[ListedPostingReport] */
        Page_ListedPostingReport_: {
            /** Items */
            items: components["schemas"]["ListedPostingReport"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[LoggedError] */
        Page_LoggedError_: {
            /** Items */
            items: components["schemas"]["LoggedError"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[LoggedEvent] */
        Page_LoggedEvent_: {
            /** Items */
            items: components["schemas"]["LoggedEvent"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[LoggedReview] */
        Page_LoggedReview_: {
            /** Items */
            items: components["schemas"]["LoggedReview"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[Material] */
        Page_Material_: {
            /** Items */
            items: components["schemas"]["Material"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[MemoryVersion] */
        Page_MemoryVersion_: {
            /** Items */
            items: components["schemas"]["MemoryVersion"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[Memory] */
        Page_Memory_: {
            /** Items */
            items: components["schemas"]["Memory"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[Offer] */
        Page_Offer_: {
            /** Items */
            items: components["schemas"]["xueji__reviews__generation__schemas__Offer"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[PersonalToken] */
        Page_PersonalToken_: {
            /** Items */
            items: components["schemas"]["PersonalToken"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[Posting] */
        Page_Posting_: {
            /** Items */
            items: components["schemas"]["Posting"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[PracticeSession] */
        Page_PracticeSession_: {
            /** Items */
            items: components["schemas"]["PracticeSession"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[Query] */
        Page_Query_: {
            /** Items */
            items: components["schemas"]["Query"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[QuizHead] */
        Page_QuizHead_: {
            /** Items */
            items: components["schemas"]["QuizHead"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[ResumeRewriteSummary] */
        Page_ResumeRewriteSummary_: {
            /** Items */
            items: components["schemas"]["ResumeRewriteSummary"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[ResumeSummary] */
        Page_ResumeSummary_: {
            /** Items */
            items: components["schemas"]["ResumeSummary"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[ResumeVersionSummary] */
        Page_ResumeVersionSummary_: {
            /** Items */
            items: components["schemas"]["ResumeVersionSummary"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[ReviewFolder] */
        Page_ReviewFolder_: {
            /** Items */
            items: components["schemas"]["ReviewFolder"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[Run] */
        Page_Run_: {
            /** Items */
            items: components["schemas"]["Run"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[TimelineEntry] */
        Page_TimelineEntry_: {
            /** Items */
            items: components["schemas"]["TimelineEntry"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[TopicCard] */
        Page_TopicCard_: {
            /** Items */
            items: components["schemas"]["TopicCard"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[Turn] */
        Page_Turn_: {
            /** Items */
            items: components["schemas"]["Turn"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[Upload] */
        Page_Upload_: {
            /** Items */
            items: components["schemas"]["Upload"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[User] */
        Page_User_: {
            /** Items */
            items: components["schemas"]["User"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Page[Version] */
        Page_Version_: {
            /** Items */
            items: components["schemas"]["Version"][];
            /** Nextcursor */
            nextCursor: string | null;
        };
        /** Part */
        Part: {
            /** Number */
            number: number;
            /** Title */
            title: string;
            /** Seconds */
            seconds: number | null;
            /**
             * Isadded
             * @default false
             */
            isAdded: boolean;
        };
        /** PartChoice */
        PartChoice: {
            /** Parts */
            parts: number[];
        };
        /** PasswordChange */
        PasswordChange: {
            /** Currentpassword */
            currentPassword: string;
            /** Newpassword */
            newPassword: string;
        };
        /** PathTopic */
        PathTopic: {
            /** Name */
            name: string;
            /**
             * Priority
             * @description Its demand, times its gap.
             */
            priority: number;
            /** Frequency */
            frequency: number;
            /**
             * Coverage
             * @enum {string}
             */
            coverage: "COVERED" | "PARTIAL" | "MISSING" | "UNKNOWN";
            /**
             * Level
             * @enum {string}
             */
            level: "DONE" | "RECALLED" | "STUDIED" | "MISSING";
            /** Cardcount */
            cardCount: number;
            /** Materialids */
            materialIds: string[];
            /**
             * Hasaction
             * @default false
             */
            hasAction: boolean;
        };
        /** Pause */
        Pause: {
            /** Ispaused */
            isPaused: boolean;
        };
        /**
         * PayGroup
         * @description Amounts are for a year. Two currencies are never compared.
         */
        PayGroup: {
            /** Currency */
            currency: string | null;
            /** Postingcount */
            postingCount: number;
            /** Low */
            low: number | null;
            /** Median */
            median: number | null;
            /** High */
            high: number | null;
            /** Compared */
            compared: components["schemas"]["ComparedPay"][];
        };
        /** PersonalToken */
        PersonalToken: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
            /** Lastusedat */
            lastUsedAt: string | null;
        };
        /** PhoneStatus */
        PhoneStatus: {
            /** Isenabled */
            isEnabled: boolean;
            /**
             * State
             * @description ALWAYS_ON: `--host` already lets other machines in, whatever the switch says. NO_NETWORK and FAILED: switched on but not listening. Xueji keeps trying.
             * @enum {string}
             */
            state: "OFF" | "ON" | "ALWAYS_ON" | "NO_NETWORK" | "FAILED";
            /**
             * Urls
             * @description For the QR code, the likeliest first.
             */
            urls: string[];
            /** @description Explains any state but OFF and ON. */
            reason: string | null;
            /** @description That it is plain HTTP and needs sign-in. Show it by the switch. */
            notice: string;
        };
        /** PhoneSwitch */
        PhoneSwitch: {
            /** Isenabled */
            isEnabled: boolean;
        };
        /** PictureAt */
        PictureAt: {
            /** Name */
            name: string;
            /**
             * At
             * @description It stands before the first block that starts here or later.
             */
            at: number;
            /** Slide */
            slide: number | null;
        };
        /** PlanSettings */
        PlanSettings: {
            /** Minutesperday */
            minutesPerDay: number;
            /**
             * Addsactions
             * @description Whether the missing requirements become action items.
             * @default true
             */
            addsActions?: boolean;
        };
        /** PlanStep */
        PlanStep: {
            title: string;
            doneWhen: string;
            /** Tools */
            tools: string[];
            /**
             * Status
             * @default WAITING
             * @enum {string}
             */
            status: "WAITING" | "DONE" | "SKIPPED";
        };
        /** PlannedDay */
        PlannedDay: {
            /**
             * Day
             * Format: date
             */
            day: string;
            /** Cardcount */
            cardCount: number;
            /** Newcount */
            newCount: number;
        };
        /** PlannedInterview */
        PlannedInterview: {
            /**
             * Applicationid
             * Format: uuid
             */
            applicationId: string;
            /** Postingid */
            postingId: string | null;
            /** Company */
            company: string;
            /** Role */
            role: string;
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Isanalysed
             * @description False if it has no posting with requirements to plan for.
             */
            isAnalysed: boolean;
            /** Cardcount */
            cardCount: number;
            /**
             * Leftoutcount
             * @description Cards that will be weak on the day, and for which there is no room.
             */
            leftOutCount: number;
            /**
             * Forecast
             * @description As each day begins. Empty if there are no cards.
             */
            forecast: components["schemas"]["RecallPoint"][];
            /** Topics */
            topics: components["schemas"]["PlannedTopic"][];
            /** Missing */
            missing: string[];
        };
        /** PlannedTopic */
        PlannedTopic: {
            /** Name */
            name: string;
            /**
             * Urgency
             * @description Claimed and not recalled; required and not recalled; the rest.
             * @enum {string}
             */
            urgency: "CLAIMED" | "REQUIRED" | "OTHER";
            /** Cardcount */
            cardCount: number;
            /** Leftoutcount */
            leftOutCount: number;
            /**
             * Withplan
             * @description Predicted recall on the day. Null if it has no cards.
             */
            withPlan: number | null;
            /** Withoutplan */
            withoutPlan: number | null;
        };
        /** Playback */
        Playback: {
            /**
             * Url
             * @description Serves this one file for a day, with range requests and no header.
             */
            url: string;
            /**
             * Fileid
             * @description The same for versions that differ only in their transcripts.
             */
            fileId: string;
        };
        /** Posting */
        Posting: {
            /** Title */
            title: string;
            /** Company */
            company: string;
            /** Place */
            place: string;
            /** Salary */
            salary: string;
            /** Duties */
            duties: string[];
            /** Requirements */
            requirements: components["schemas"]["Requirement"][];
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Status
             * @description One in which nothing was found is `FAILED`, never `READY`.
             * @enum {string}
             */
            status: "PENDING" | "READY" | "FAILED";
            /** Url */
            url: string | null;
            /** Filename */
            filename: string | null;
            /**
             * Mode
             * @description While `PENDING`, `model` means that only the model is waited for.
             * @enum {string}
             */
            mode: "extractive" | "model";
            /** Iscorrected */
            isCorrected: boolean;
            notice: string | null;
            error: string | null;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
        };
        /**
         * PostingCorrection
         * @description What is left out stays as it is.
         */
        PostingCorrection: {
            /** Title */
            title?: string | null;
            /** Company */
            company?: string | null;
            /** Place */
            place?: string | null;
            /** Salary */
            salary?: string | null;
            /** Duties */
            duties?: string[] | null;
            /** Requirements */
            requirements?: components["schemas"]["RequirementCorrection"][] | null;
        };
        /** PostingReport */
        PostingReport: {
            /**
             * Postings
             * @default []
             */
            postings: components["schemas"]["ReportedPosting"][];
            /**
             * Requirements
             * @description The most frequent first.
             * @default []
             */
            requirements: components["schemas"]["Demand"][];
            /**
             * Path
             * @default []
             */
            path: components["schemas"]["PathTopic"][];
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Title */
            title: string;
            /**
             * Status
             * @enum {string}
             */
            status: "PENDING" | "READY" | "FAILED";
            error: string | null;
            /** Postingcount */
            postingCount: number;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
        };
        /** PostingSelection */
        PostingSelection: {
            /** Postingids */
            postingIds: string[];
        };
        /** PracticeQuestion */
        PracticeQuestion: {
            /**
             * Text
             * @description Markdown, as is the reference.
             */
            text: string;
            /** Reference */
            reference: string;
            /** Points */
            points: components["schemas"]["ScoringPoint"][];
            /**
             * Aspects
             * @description The kinds of depth that it calls for.
             * @default []
             */
            aspects: ("WHY" | "TRADE_OFF" | "BOUNDARY")[];
            /**
             * Topic
             * @default
             */
            topic: string;
            /**
             * Context
             * @description The notes that an answer's claims are held against.
             * @default []
             */
            context: components["schemas"]["Evidence"][];
        };
        /** PracticeSession */
        PracticeSession: {
            /**
             * Id
             * Format: uuid
             * @description That of the quiz or the interview.
             */
            id: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "QUIZ" | "INTERVIEW";
            /** Title */
            title: string;
            /** Score */
            score: number;
            /** Questioncount */
            questionCount: number;
            /** Isestimate */
            isEstimate: boolean;
            /**
             * Finishedat
             * Format: date-time
             */
            finishedAt: string;
        };
        /** Preset */
        Preset: {
            /**
             * Id
             * @enum {string}
             */
            id: "dashscope" | "dashscope-intl" | "deepseek" | "openai" | "ollama" | "llamacpp" | "vllm" | "custom";
            /** Name */
            name: string;
            /** Baseurl */
            baseUrl: string;
            /** Needskey */
            needsKey: boolean;
            /**
             * Models
             * @description Suggestions. Any name will do.
             */
            models: {
                [key: string]: string;
            };
            /** Contexttokens */
            contextTokens: number;
            /** Patienceseconds */
            patienceSeconds: number;
        };
        /** Preview */
        Preview: {
            /**
             * Content
             * @description The canonical text. Offsets count its Unicode code points.
             */
            content: string;
            /**
             * Format
             * @enum {string}
             */
            format: "markdown" | "text" | "pdf" | "docx" | "doc" | "pptx" | "ppt" | "xlsx" | "xls" | "csv" | "html" | "epub" | "notebook" | "code" | "image" | "subtitles" | "audio" | "video";
            /** Version */
            version: number;
            /** Sections */
            sections: components["schemas"]["Section"][];
            /** Pages */
            pages: components["schemas"]["PageSpan"][];
            /**
             * Blocks
             * @description Empty for the formats that are shown as they are written.
             */
            blocks: components["schemas"]["BlockSpan"][];
            /** Pictures */
            pictures: components["schemas"]["PictureAt"][];
        };
        /**
         * Progress
         * @description Pages while READING, bytes of the SPEECH_MODEL, seconds of a recording, and passages while EMBEDDING.
         *
         *     `total` is 0 when there is nothing to count.
         */
        Progress: {
            /**
             * Stage
             * @enum {string}
             */
            stage: "QUEUED" | "READING" | "SPEECH_MODEL" | "TRANSCRIBING" | "SLIDES" | "EMBEDDING";
            /**
             * Done
             * @default 0
             */
            done: number;
            /**
             * Total
             * @default 0
             */
            total: number;
        };
        /** Proposal */
        Proposal: {
            /**
             * Cardid
             * Format: uuid
             */
            cardId: string;
            before: components["schemas"]["CardContent"];
            /** @description Null if no rewrite of it passed the checks. */
            after: components["schemas"]["CardContent"] | null;
            /** Findings */
            findings: string[];
        };
        /** ProposalEdit */
        ProposalEdit: {
            /**
             * Values
             * @description By the `key` of a line. An empty date clears it.
             * @default {}
             */
            values?: {
                [key: string]: string;
            };
            /**
             * Leftout
             * @description The `key` of each entry to leave out.
             * @default []
             */
            leftOut?: string[];
        };
        /**
         * Provider
         * @description Where a model is. A field that is null takes the preset's value.
         */
        Provider: {
            /**
             * Preset
             * @enum {string}
             */
            preset: "dashscope" | "dashscope-intl" | "deepseek" | "openai" | "ollama" | "llamacpp" | "vllm" | "custom";
            /** Baseurl */
            baseUrl: string;
            /** Model */
            model: string;
            /** Contexttokens */
            contextTokens: number | null;
            /**
             * Patienceseconds
             * @description How long it may be silent while someone waits.
             */
            patienceSeconds: number | null;
            /** Inputprice */
            inputPrice: number | null;
            /** Outputprice */
            outputPrice: number | null;
        };
        /** ProviderChange */
        ProviderChange: {
            /**
             * Preset
             * @enum {string}
             */
            preset: "dashscope" | "dashscope-intl" | "deepseek" | "openai" | "ollama" | "llamacpp" | "vllm" | "custom";
            /** Baseurl */
            baseUrl: string;
            /** Model */
            model: string;
            /** Contexttokens */
            contextTokens?: number | null;
            /**
             * Patienceseconds
             * @description How long it may be silent while someone waits.
             */
            patienceSeconds?: number | null;
            /** Inputprice */
            inputPrice?: number | null;
            /** Outputprice */
            outputPrice?: number | null;
            /**
             * Apikey
             * @description Null keeps the saved key, unless the base URL changes. Empty removes it.
             */
            apiKey?: string | null;
        };
        /**
         * Query
         * @description A question in the history. Its answer has the same id.
         */
        Query: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Question */
            question: string;
            metadataFilter: components["schemas"]["MetadataFilter-Output"] | null;
            /**
             * Status
             * @enum {string}
             */
            status: "PENDING" | "COMPLETED" | "FAILED";
            written: components["schemas"]["Written"] | null;
            result: components["schemas"]["Answer"] | null;
            error: string | null;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
        };
        /** QueueLoad */
        QueueLoad: {
            /** Name */
            name: string;
            /**
             * Due
             * @description Jobs that only wait for a free slot.
             */
            due: number;
            /**
             * Scheduled
             * @description Jobs that wait for their time.
             */
            scheduled: number;
            /** Running */
            running: number;
            /**
             * Failed
             * @description Of the jobs that are still kept.
             */
            failed: number;
            /**
             * Oldestseconds
             * @description How long the oldest due job has been due.
             */
            oldestSeconds: number;
            /**
             * Slots
             * @description Of all living workers together.
             */
            slots: number;
        };
        /** Quiz */
        Quiz: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Title */
            title: string;
            /**
             * Status
             * @enum {string}
             */
            status: "PREPARING" | "ACTIVE" | "FINISHED" | "REFUSED";
            /** Questioncount */
            questionCount: number;
            /**
             * Position
             * @description How many questions the coach has moved on from.
             */
            position: number;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
            /**
             * Isthinking
             * @description The coach is at work. Poll until it is not.
             */
            isThinking: boolean;
            /** @description Why the coach's work failed. Retry it. */
            error: string | null;
            /**
             * Mode
             * @enum {string}
             */
            mode: "extractive" | "model";
            /** @description Why it was refused, or has fewer questions than asked for. */
            notice: string | null;
            /** Nextturn */
            nextTurn: number;
            /**
             * Questions
             * @description Those that have been reached.
             */
            questions: components["schemas"]["QuizQuestion"][];
            /**
             * Score
             * @description The mean of the questions that are over. A skipped one counts as 0.
             */
            score: number | null;
            /**
             * Firstscore
             * @description The same, of the answers before any coaching.
             */
            firstScore: number | null;
            /** Isestimate */
            isEstimate: boolean;
            /** Noteid */
            noteId: string | null;
        };
        /** QuizHead */
        QuizHead: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Title */
            title: string;
            /**
             * Status
             * @enum {string}
             */
            status: "PREPARING" | "ACTIVE" | "FINISHED" | "REFUSED";
            /** Questioncount */
            questionCount: number;
            /**
             * Position
             * @description How many questions the coach has moved on from.
             */
            position: number;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
        };
        /** QuizQuestion */
        QuizQuestion: {
            /** Position */
            position: number;
            /** Text */
            text: string;
            /** Topic */
            topic: string;
            /** Pointcount */
            pointCount: number;
            /** @description With its points. Null until the coach has moved on. */
            key: components["schemas"]["PracticeQuestion"] | null;
            /** Turns */
            turns: components["schemas"]["QuizTurn"][];
            judgement: components["schemas"]["Judgement"] | null;
            /** Outcome */
            outcome: ("MASTERED" | "SKIPPED" | "DRIFTED" | "STALLED" | "BUDGET" | "ENDED") | null;
            /** Cardid */
            cardId: string | null;
        };
        /** QuizTurn */
        QuizTurn: {
            /**
             * Number
             * @description The quiz's `nextTurn`. Sending it twice counts once.
             */
            number: number;
            /**
             * Intent
             * @description An ANSWER that only asks or gives up is taken as such.
             * @default ANSWER
             * @enum {string}
             */
            intent: "ANSWER" | "QUESTION" | "SKIP" | "END";
            /**
             * Text
             * @default
             */
            text: string;
            /**
             * Score
             * @description Of all the answers so far. Null unless it was judged as one.
             */
            score: number | null;
            reply: components["schemas"]["CoachReply"] | null;
        };
        /**
         * Range
         * @description Of the material's text, as in its preview's sections.
         */
        Range: {
            /** Start */
            start: number;
            /** End */
            end: number;
        };
        /** ReadinessScore */
        ReadinessScore: {
            /**
             * Total
             * @description The sum of the parts, within the cap.
             */
            total: number;
            /** Cap */
            cap: number;
            capReason: string | null;
            /**
             * Postingid
             * @description The posting that the fit is measured against.
             */
            postingId: string | null;
            /** Postingtitle */
            postingTitle: string;
            /** Parts */
            parts: components["schemas"]["ScorePart"][];
            /** Blockers */
            blockers: components["schemas"]["NextStep"][];
            /** Week */
            week: components["schemas"]["WeekStep"][];
        };
        /** RecallPoint */
        RecallPoint: {
            /**
             * Day
             * Format: date
             */
            day: string;
            /** Withplan */
            withPlan: number;
            /**
             * Withoutplan
             * @description If none of these cards is studied.
             */
            withoutPlan: number;
        };
        /** Registration */
        Registration: {
            /** Account */
            account: string;
            /** Password */
            password: string;
            /**
             * Setuptoken
             * @description From the one-time link. It makes the user an admin.
             */
            setupToken?: string | null;
        };
        /** Reindexing */
        Reindexing: {
            /**
             * Precision
             * @description By default, what it was last read with.
             */
            precision?: ("LOCAL" | "HIGH") | null;
        };
        /** Rejection */
        "Rejection-Input": {
            /** Toldon */
            toldOn?: string | null;
            /**
             * Reason
             * @default
             */
            reason?: string;
            /**
             * Lessons
             * @default
             */
            lessons?: string;
        };
        /** Rejection */
        "Rejection-Output": {
            /** Toldon */
            toldOn: string | null;
            /**
             * Reason
             * @default
             */
            reason: string;
            /**
             * Lessons
             * @default
             */
            lessons: string;
        };
        /** Reminder */
        Reminder: {
            /**
             * Day
             * Format: date
             * @description Show it once for each.
             */
            day: string;
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Nextat
             * Format: date-time
             * @description The first that is still to come. Ask again then.
             */
            nextAt: string;
            /**
             * Isdue
             * @description The time has come, and there are cards to study.
             */
            isDue: boolean;
        };
        /** RemovedFile */
        RemovedFile: {
            /**
             * Materialid
             * Format: uuid
             */
            materialId: string;
            /** Title */
            title: string;
            /** Path */
            path: string;
        };
        /** ReportedPosting */
        ReportedPosting: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Title */
            title: string;
            /** Company */
            company: string;
            /** Isanalysed */
            isAnalysed: boolean;
        };
        /** Requirement */
        Requirement: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Name
             * @description The skill's usual name, in the posting's language.
             */
            name: string;
            /**
             * Mention
             * @description Its words in the posting.
             */
            mention: string;
            /**
             * Quote
             * @description The line that asks for it. Empty if the user added it with none.
             */
            quote: string;
            /**
             * Kind
             * @description `EXPERIENCE` is years or seniority.
             * @enum {string}
             */
            kind: "SKILL" | "EXPERIENCE" | "EDUCATION" | "SOFT";
            /** Isrequired */
            isRequired: boolean;
            /**
             * Group
             * @description Alternatives share one. Every other row has its own.
             */
            group: number;
        };
        /** RequirementCorrection */
        RequirementCorrection: {
            /**
             * Id
             * @description None for a new row.
             */
            id?: string | null;
            /** Name */
            name: string;
            /**
             * Quote
             * @default
             */
            quote?: string;
            /**
             * Kind
             * @default SKILL
             * @enum {string}
             */
            kind?: "SKILL" | "EXPERIENCE" | "EDUCATION" | "SOFT";
            /**
             * Isrequired
             * @default true
             */
            isRequired?: boolean;
            /**
             * Group
             * @description Rows with the same number are alternatives.
             */
            group?: number | null;
        };
        /** RequirementMap */
        RequirementMap: {
            /**
             * Postingid
             * Format: uuid
             */
            postingId: string;
            /** Title */
            title: string;
            /**
             * Isanalysed
             * @description If not, an empty list does not mean that there are no gaps.
             */
            isAnalysed: boolean;
            /**
             * Issettled
             * @description False while the posting is analysed or a material is read.
             */
            isSettled: boolean;
            notice: string | null;
            /** Requirements */
            requirements: components["schemas"]["Standing"][];
            counts: components["schemas"]["LevelCounts"];
            /**
             * Fit
             * @description From 0 to 1. Null if there is nothing to go by.
             */
            fit: number | null;
        };
        /** Resume */
        Resume: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Title */
            title: string;
            /**
             * Status
             * @enum {string}
             */
            status: "PENDING" | "READY" | "FAILED";
            error: string | null;
            /**
             * Mode
             * @description While `PENDING`, `model` means that only the model is waited for.
             * @enum {string}
             */
            mode: "extractive" | "model";
            notice: string | null;
            /** Originalfilename */
            originalFilename: string | null;
            /** Hasphoto */
            hasPhoto: boolean;
            /** Versionid */
            versionId: string | null;
            /** Versioncount */
            versionCount: number;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
            /**
             * Updatedat
             * Format: date-time
             */
            updatedAt: string;
            document: components["schemas"]["ResumeDocument-Output"];
        };
        /** ResumeBasics */
        "ResumeBasics-Input": {
            /**
             * Name
             * @default
             */
            name?: string;
            /**
             * Label
             * @default
             */
            label?: string;
            /**
             * Email
             * @default
             */
            email?: string;
            /**
             * Phone
             * @default
             */
            phone?: string;
            /**
             * Url
             * @default
             */
            url?: string;
            /**
             * Place
             * @default
             */
            place?: string;
            /**
             * Details
             * @default []
             */
            details?: components["schemas"]["ResumeDetail-Input"][];
        };
        /** ResumeBasics */
        "ResumeBasics-Output": {
            /**
             * Name
             * @default
             */
            name: string;
            /**
             * Label
             * @default
             */
            label: string;
            /**
             * Email
             * @default
             */
            email: string;
            /**
             * Phone
             * @default
             */
            phone: string;
            /**
             * Url
             * @default
             */
            url: string;
            /**
             * Place
             * @default
             */
            place: string;
            /**
             * Details
             * @default []
             */
            details: components["schemas"]["ResumeDetail-Output"][];
        };
        /**
         * ResumeChange
         * @description One difference between two versions. `before` is null for what was added, `after` for what went.
         */
        ResumeChange: {
            /** Where */
            where: string;
            /** Field */
            field: string;
            /** Before */
            before: string | null;
            /** After */
            after: string | null;
            /**
             * Evidences
             * @description What a line that was tailored rests on.
             * @default []
             */
            evidences: components["schemas"]["Evidence"][];
        };
        /** ResumeDeed */
        ResumeDeed: {
            /**
             * Resumeid
             * Format: uuid
             */
            resumeId: string;
            /** Resumetitle */
            resumeTitle: string;
            /** Entrytitle */
            entryTitle: string;
            /** Text */
            text: string;
        };
        /**
         * ResumeDetail
         * @description A link, or a personal detail such as 政治面貌.
         */
        "ResumeDetail-Input": {
            /** Id */
            id?: string;
            /**
             * Label
             * @default
             */
            label?: string;
            /**
             * Value
             * @default
             */
            value?: string;
        };
        /**
         * ResumeDetail
         * @description A link, or a personal detail such as 政治面貌.
         */
        "ResumeDetail-Output": {
            /** Id */
            id: string;
            /**
             * Label
             * @default
             */
            label: string;
            /**
             * Value
             * @default
             */
            value: string;
        };
        /** ResumeDocument */
        "ResumeDocument-Input": {
            /**
             * Language
             * @default en
             * @enum {string}
             */
            language?: "en" | "zh";
            basics?: components["schemas"]["ResumeBasics-Input"];
            /**
             * Sections
             * @default []
             */
            sections?: components["schemas"]["ResumeSection-Input"][];
            /**
             * Unplaced
             * @default []
             */
            unplaced?: components["schemas"]["ResumeLine-Input"][];
            style?: components["schemas"]["ResumeStyle-Input"];
            /**
             * Extra
             * @default
             */
            extra?: string;
        };
        /** ResumeDocument */
        "ResumeDocument-Output": {
            /**
             * Language
             * @default en
             * @enum {string}
             */
            language: "en" | "zh";
            basics: components["schemas"]["ResumeBasics-Output"];
            /**
             * Sections
             * @default []
             */
            sections: components["schemas"]["ResumeSection-Output"][];
            /**
             * Unplaced
             * @default []
             */
            unplaced: components["schemas"]["ResumeLine-Output"][];
            style: components["schemas"]["ResumeStyle-Output"];
            /**
             * Extra
             * @default
             */
            extra: string;
        };
        /** ResumeEntry */
        "ResumeEntry-Input": {
            /** Id */
            id?: string;
            /**
             * Name
             * @default
             */
            name?: string;
            /**
             * Role
             * @default
             */
            role?: string;
            /**
             * Area
             * @default
             */
            area?: string;
            /**
             * Place
             * @default
             */
            place?: string;
            /**
             * Url
             * @default
             */
            url?: string;
            /**
             * Score
             * @default
             */
            score?: string;
            /**
             * Start
             * @default
             */
            start?: string;
            /**
             * End
             * @default
             */
            end?: string;
            /**
             * Lines
             * @default []
             */
            lines?: components["schemas"]["ResumeLine-Input"][];
            /**
             * Keywords
             * @default []
             */
            keywords?: components["schemas"]["ResumeLine-Input"][];
            /**
             * Extra
             * @default
             */
            extra?: string;
        };
        /** ResumeEntry */
        "ResumeEntry-Output": {
            /** Id */
            id: string;
            /**
             * Name
             * @default
             */
            name: string;
            /**
             * Role
             * @default
             */
            role: string;
            /**
             * Area
             * @default
             */
            area: string;
            /**
             * Place
             * @default
             */
            place: string;
            /**
             * Url
             * @default
             */
            url: string;
            /**
             * Score
             * @default
             */
            score: string;
            /**
             * Start
             * @default
             */
            start: string;
            /**
             * End
             * @default
             */
            end: string;
            /**
             * Lines
             * @default []
             */
            lines: components["schemas"]["ResumeLine-Output"][];
            /**
             * Keywords
             * @default []
             */
            keywords: components["schemas"]["ResumeLine-Output"][];
            /**
             * Extra
             * @default
             */
            extra: string;
        };
        /**
         * ResumeLine
         * @description A bullet, a paragraph, or one skill.
         */
        "ResumeLine-Input": {
            /** Id */
            id?: string;
            /** Text */
            text: string;
            /**
             * Isbullet
             * @default true
             */
            isBullet?: boolean;
        };
        /**
         * ResumeLine
         * @description A bullet, a paragraph, or one skill.
         */
        "ResumeLine-Output": {
            /** Id */
            id: string;
            /** Text */
            text: string;
            /**
             * Isbullet
             * @default true
             */
            isBullet: boolean;
        };
        /** ResumePatch */
        ResumePatch: {
            /**
             * Op
             * @enum {string}
             */
            op: "REPLACE" | "REMOVE" | "ADD_LINE" | "ADD_SKILL" | "ADD_PROJECT" | "ADD_SKILL_GROUP";
            /**
             * Targetid
             * @description The line or skill to replace or remove, or the entry to add to.
             * @default
             */
            targetId: string;
            /**
             * Id
             * @description Also that of the part that it adds.
             */
            id: string;
            /**
             * Text
             * @default
             */
            text: string;
            /**
             * Before
             * @description What it replaces or removes, to show beside it.
             * @default
             */
            before: string;
        };
        /** ResumePreview */
        ResumePreview: {
            /** Pages */
            pages: string[];
            /** Missingcharacters */
            missingCharacters: string[];
        };
        /** ResumeRewrite */
        ResumeRewrite: {
            /**
             * Tasks
             * @default []
             */
            tasks: components["schemas"]["RewriteTask"][];
            /** Currenttaskid */
            currentTaskId: string | null;
            /**
             * Dialogue
             * @default []
             */
            dialogue: components["schemas"]["RewriteUtterance"][];
            /**
             * Mode
             * @default extractive
             * @enum {string}
             */
            mode: "extractive" | "model";
            notice: string | null;
            /**
             * Trail
             * @description At the end: what each accepted line rested on.
             * @default {}
             */
            trail: {
                [key: string]: components["schemas"]["Evidence"][];
            };
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Resumeid
             * Format: uuid
             */
            resumeId: string;
            /** Resumetitle */
            resumeTitle: string;
            target: components["schemas"]["RewriteTarget"];
            /**
             * Status
             * @enum {string}
             */
            status: "WORKING" | "WAITING" | "FINISHED" | "FAILED";
            /** Taskcount */
            taskCount: number;
            /** Settledcount */
            settledCount: number;
            /**
             * Updatedat
             * Format: date-time
             */
            updatedAt: string;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
            /** Step */
            step: number;
            error: string | null;
            /** @description With the changes that have been accepted. */
            document: components["schemas"]["ResumeDocument-Output"];
            /** Applicationid */
            applicationId: string | null;
            /**
             * Versionid
             * @description The version that it ended with, if anything changed.
             */
            versionId: string | null;
        };
        /** ResumeRewriteSummary */
        ResumeRewriteSummary: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Resumeid
             * Format: uuid
             */
            resumeId: string;
            /** Resumetitle */
            resumeTitle: string;
            target: components["schemas"]["RewriteTarget"];
            /**
             * Status
             * @enum {string}
             */
            status: "WORKING" | "WAITING" | "FINISHED" | "FAILED";
            /** Taskcount */
            taskCount: number;
            /** Settledcount */
            settledCount: number;
            /**
             * Updatedat
             * Format: date-time
             */
            updatedAt: string;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
        };
        /** ResumeSection */
        "ResumeSection-Input": {
            /** Id */
            id?: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "summary" | "work" | "projects" | "education" | "skills" | "volunteer" | "awards" | "certificates" | "publications" | "languages" | "interests" | "references" | "other";
            /** Title */
            title: string;
            /**
             * Entries
             * @default []
             */
            entries?: components["schemas"]["ResumeEntry-Input"][];
        };
        /** ResumeSection */
        "ResumeSection-Output": {
            /** Id */
            id: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "summary" | "work" | "projects" | "education" | "skills" | "volunteer" | "awards" | "certificates" | "publications" | "languages" | "interests" | "references" | "other";
            /** Title */
            title: string;
            /**
             * Entries
             * @default []
             */
            entries: components["schemas"]["ResumeEntry-Output"][];
        };
        /** ResumeStyle */
        "ResumeStyle-Input": {
            /**
             * Template
             * @default classic
             * @enum {string}
             */
            template?: "classic" | "modern" | "compact";
            /**
             * Paper
             * @default a4
             * @enum {string}
             */
            paper?: "a4" | "letter";
            /**
             * Fitsonepage
             * @default false
             */
            fitsOnePage?: boolean;
            /**
             * Showsphoto
             * @default true
             */
            showsPhoto?: boolean;
        };
        /** ResumeStyle */
        "ResumeStyle-Output": {
            /**
             * Template
             * @default classic
             * @enum {string}
             */
            template: "classic" | "modern" | "compact";
            /**
             * Paper
             * @default a4
             * @enum {string}
             */
            paper: "a4" | "letter";
            /**
             * Fitsonepage
             * @default false
             */
            fitsOnePage: boolean;
            /**
             * Showsphoto
             * @default true
             */
            showsPhoto: boolean;
        };
        /** ResumeSummary */
        ResumeSummary: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Title */
            title: string;
            /**
             * Status
             * @enum {string}
             */
            status: "PENDING" | "READY" | "FAILED";
            error: string | null;
            /**
             * Mode
             * @description While `PENDING`, `model` means that only the model is waited for.
             * @enum {string}
             */
            mode: "extractive" | "model";
            notice: string | null;
            /** Originalfilename */
            originalFilename: string | null;
            /** Hasphoto */
            hasPhoto: boolean;
            /** Versionid */
            versionId: string | null;
            /** Versioncount */
            versionCount: number;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
            /**
             * Updatedat
             * Format: date-time
             */
            updatedAt: string;
        };
        /** ResumeTitle */
        ResumeTitle: {
            /** Title */
            title: string;
        };
        /** ResumeVersion */
        ResumeVersion: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Resumeid
             * Format: uuid
             */
            resumeId: string;
            /** Number */
            number: number;
            /** Parentid */
            parentId: string | null;
            /**
             * Origin
             * @enum {string}
             */
            origin: "IMPORTED" | "STARTED" | "EDITED" | "RESTORED";
            /** Note */
            note: string;
            /** Istailored */
            isTailored: boolean;
            /** Applicationid */
            applicationId: string | null;
            /** Sentto */
            sentTo: string[];
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
            document: components["schemas"]["ResumeDocument-Output"];
        };
        /** ResumeVersionSummary */
        ResumeVersionSummary: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Resumeid
             * Format: uuid
             */
            resumeId: string;
            /** Number */
            number: number;
            /** Parentid */
            parentId: string | null;
            /**
             * Origin
             * @enum {string}
             */
            origin: "IMPORTED" | "STARTED" | "EDITED" | "RESTORED";
            /** Note */
            note: string;
            /** Istailored */
            isTailored: boolean;
            /** Applicationid */
            applicationId: string | null;
            /** Sentto */
            sentTo: string[];
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
        };
        /**
         * RetentionPoint
         * @description Of cards that had left the learning steps.
         */
        RetentionPoint: {
            /**
             * Day
             * Format: date
             * @description Of a week, its Monday.
             */
            day: string;
            /** Reviewcount */
            reviewCount: number;
            /** Recalledcount */
            recalledCount: number;
            /**
             * Retention
             * @description Null with no reviews.
             */
            retention: number | null;
        };
        /** ReviewFolder */
        ReviewFolder: {
            /**
             * Duecount
             * @description The length of the due list: the next three together.
             */
            dueCount: number;
            /** Learningcount */
            learningCount: number;
            /** Reviewcount */
            reviewCount: number;
            /** Newcount */
            newCount: number;
            /**
             * Cardcount
             * @description With those that are suspended, and repeats.
             */
            cardCount: number;
            /**
             * Unseencount
             * @description All new cards, whatever the daily limit.
             */
            unseenCount: number;
            /**
             * Backlogcount
             * @description Due reviews that the daily limit holds back.
             */
            backlogCount: number;
            /** Suspendedcount */
            suspendedCount: number;
            /**
             * Repeatcount
             * @description Studied in another deck.
             */
            repeatCount: number;
            /**
             * Nextdueat
             * @description Of the first card that is not due yet.
             */
            nextDueAt: string | null;
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Name */
            name: string;
            /** Deckcount */
            deckCount: number;
        };
        /** ReviewOverview */
        ReviewOverview: {
            /**
             * Duecount
             * @description The length of the due list: the next three together.
             */
            dueCount: number;
            /** Learningcount */
            learningCount: number;
            /** Reviewcount */
            reviewCount: number;
            /** Newcount */
            newCount: number;
            /**
             * Cardcount
             * @description With those that are suspended, and repeats.
             */
            cardCount: number;
            /**
             * Unseencount
             * @description All new cards, whatever the daily limit.
             */
            unseenCount: number;
            /**
             * Backlogcount
             * @description Due reviews that the daily limit holds back.
             */
            backlogCount: number;
            /** Suspendedcount */
            suspendedCount: number;
            /**
             * Repeatcount
             * @description Studied in another deck.
             */
            repeatCount: number;
            /**
             * Nextdueat
             * @description Of the first card that is not due yet.
             */
            nextDueAt: string | null;
            /** Deckcount */
            deckCount: number;
            today: components["schemas"]["StudyToday"];
        };
        /** ReviewSettings */
        ReviewSettings: {
            /**
             * Desiredretention
             * @default 0.9
             */
            desiredRetention: number;
            /**
             * Reviewsperday
             * @default 200
             */
            reviewsPerDay: number;
            /**
             * Newcardsperday
             * @default 20
             */
            newCardsPerDay: number;
            /**
             * Timezone
             * @description An IANA name. Days are in UTC until it is set.
             */
            timeZone: string | null;
            /**
             * Daystartsat
             * @default 4
             */
            dayStartsAt: number;
            /**
             * Remindertime
             * @description Null when the reminder is off.
             * @default 09:00:00
             */
            reminderTime: string | null;
        };
        /**
         * ReviewSettingsChange
         * @description What is left out stays as it is.
         */
        ReviewSettingsChange: {
            /** Desiredretention */
            desiredRetention?: number | null;
            /** Reviewsperday */
            reviewsPerDay?: number | null;
            /** Newcardsperday */
            newCardsPerDay?: number | null;
            /** Timezone */
            timeZone?: string | null;
            /** Daystartsat */
            dayStartsAt?: number | null;
            /**
             * Remindertime
             * @description Such as `20:30`. Null turns the reminder off.
             */
            reminderTime?: string | null;
        };
        /**
         * ReviewStatistics
         * @description Every series is oldest first, and has no gaps.
         */
        ReviewStatistics: {
            /** Reviews */
            reviews: components["schemas"]["DayOfReviews"][];
            /** Retention */
            retention: components["schemas"]["RetentionPoint"][];
            /** Overallretention */
            overallRetention: number | null;
            /** Desiredretention */
            desiredRetention: number;
            /**
             * Load
             * @description From today, which includes what is overdue. No new cards.
             */
            load: components["schemas"]["DayOfLoad"][];
            /** Overduecount */
            overdueCount: number;
        };
        /** Rewrite */
        Rewrite: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Materialid
             * Format: uuid
             */
            materialId: string;
            request: components["schemas"]["RewriteRequest-Output"];
            /**
             * Status
             * @enum {string}
             */
            status: "PENDING" | "READY" | "FAILED";
            error: string | null;
            /** Proposals */
            proposals: components["schemas"]["Proposal"][];
        };
        /** RewriteAnswer */
        RewriteAnswer: {
            /** Topic */
            topic: string;
            /** Text */
            text: string;
            /**
             * Iskept
             * @description It has been saved as a confirmed fact, or need not be.
             * @default false
             */
            isKept: boolean;
        };
        /** RewriteDraft */
        RewriteDraft: {
            /** Changes */
            changes: components["schemas"]["DraftChange"][];
            /**
             * Interviewquestions
             * @default []
             */
            interviewQuestions: string[];
            /**
             * Mode
             * @default extractive
             * @enum {string}
             */
            mode: "extractive" | "model";
            notice: string | null;
        };
        /** RewriteMove */
        RewriteMove: {
            /**
             * Step
             * @description The rewrite's `step`, so that a move is made once and on what was shown.
             */
            step: number;
            /**
             * Action
             * @enum {string}
             */
            action: "ANSWER" | "PASS" | "ACCEPT" | "CHANGE" | "EDIT" | "CONFIRM" | "SKIP" | "OPEN" | "FINISH";
            /**
             * Text
             * @description For ANSWER and CHANGE.
             * @default
             */
            text?: string;
            /**
             * Id
             * @description The task to OPEN, or the patch to CONFIRM as a fact.
             * @default
             */
            id?: string;
            /**
             * Lines
             * @description For EDIT: the text of each patch to keep, by its id.
             * @default {}
             */
            lines?: {
                [key: string]: string;
            };
        };
        /** RewriteRequest */
        "RewriteRequest-Input": {
            /** Instruction */
            instruction: string;
            /**
             * Freedom
             * @description The source only; with brief explanation; or its topic.
             * @default source
             * @enum {string}
             */
            freedom?: "source" | "explained" | "free";
            /**
             * Cardids
             * @description Null for the deck.
             */
            cardIds?: string[] | null;
        };
        /** RewriteRequest */
        "RewriteRequest-Output": {
            /** Instruction */
            instruction: string;
            /**
             * Freedom
             * @description The source only; with brief explanation; or its topic.
             * @default source
             * @enum {string}
             */
            freedom: "source" | "explained" | "free";
            /**
             * Cardids
             * @description Null for the deck.
             */
            cardIds: string[] | null;
        };
        /** RewriteTarget */
        RewriteTarget: {
            /** Title */
            title: string;
            /**
             * Goal
             * @default
             */
            goal: string;
            /**
             * Wanted
             * @default []
             */
            wanted: string[][];
            /**
             * Duties
             * @default []
             */
            duties: string[];
        };
        /** RewriteTask */
        RewriteTask: {
            /**
             * Kind
             * @enum {string}
             */
            kind: "EXPERIENCE" | "PROJECT" | "SKILLS" | "SUMMARY";
            /** Targetid */
            targetId: string;
            title: string;
            problem: string;
            goal: string;
            strategy: string;
            /** Id */
            id: string;
            /**
             * Phase
             * @default PENDING
             * @enum {string}
             */
            phase: "PENDING" | "DISCOVERY" | "DRAFTING" | "CONFIRMING" | "FINISHED" | "SKIPPED";
            /**
             * Asking
             * @description The topic of the question that waits for an answer.
             */
            asking: string | null;
            /**
             * Answers
             * @default []
             */
            answers: components["schemas"]["RewriteAnswer"][];
            /**
             * Requests
             * @description How the user has asked for the draft to be changed.
             * @default []
             */
            requests: string[];
            draft: components["schemas"]["RewriteDraft"] | null;
            /**
             * Accepted
             * @default []
             */
            accepted: components["schemas"]["ResumePatch"][];
            /**
             * Gaps
             * @description Wanted skills that the user has not used. Never written in.
             * @default []
             */
            gaps: string[];
        };
        /** RewriteUtterance */
        RewriteUtterance: {
            /**
             * Speaker
             * @enum {string}
             */
            speaker: "guide" | "user";
            text: string;
            /** Taskid */
            taskId: string | null;
        };
        /** RoleSetting */
        RoleSetting: {
            /**
             * Role
             * @enum {string}
             */
            role: "chat" | "cards" | "fallback" | "embedding" | "rerank";
            provider: components["schemas"]["Provider"] | null;
            /**
             * Source
             * @description `environment` cannot be changed here. `off` is a default that was turned off.
             * @enum {string}
             */
            source: "saved" | "environment" | "default" | "off" | "none";
            /**
             * Key
             * @description `shared`: another role's, for the same base URL. `unreadable`: the secret key changed.
             * @enum {string}
             */
            key: "own" | "shared" | "none" | "unreadable";
        };
        /** Run */
        Run: {
            /**
             * Materialid
             * Format: uuid
             */
            materialId: string;
            /** Title */
            title: string;
            request: components["schemas"]["GenerationRequest-Output"];
            /** Estimatedtokens */
            estimatedTokens: number;
            /**
             * State
             * @enum {string}
             */
            state: "WAITING" | "RUNNING" | "HELD";
            /**
             * Stage
             * @description The last node of the graph that finished.
             */
            stage: string | null;
            /** Place */
            place: number | null;
        };
        /** RunLine */
        RunLine: {
            /** Hasmodel */
            hasModel: boolean;
            /** Ispaused */
            isPaused: boolean;
            /** Offercount */
            offerCount: number;
            /** Offertokens */
            offerTokens: number;
            /** Queuedcount */
            queuedCount: number;
            /** Queuedtokens */
            queuedTokens: number;
        };
        /** RunningProcess */
        RunningProcess: {
            /**
             * Name
             * @description Its host and its process id.
             */
            name: string;
            /** Role */
            role: string;
            /**
             * Isalive
             * @description It has reported in the last 30 seconds.
             */
            isAlive: boolean;
            /**
             * Slots
             * @description How many jobs it runs at once, by queue.
             */
            slots: {
                [key: string]: number;
            };
            /** Running */
            running: number;
            /**
             * Startedat
             * Format: date-time
             */
            startedAt: string;
            /**
             * Seenat
             * Format: date-time
             */
            seenAt: string;
        };
        /** SalaryAdvice */
        SalaryAdvice: {
            /** Groups */
            groups: components["schemas"]["PayGroup"][];
            /**
             * Unreadcount
             * @description Postings and offers with no salary that could be read.
             */
            unreadCount: number;
            notice: string;
        };
        /** Samples */
        Samples: {
            /** Materials */
            materials: components["schemas"]["Material"][];
            /** Questions */
            questions: string[];
        };
        /** SavedCookies */
        SavedCookies: {
            /**
             * Site
             * @enum {string}
             */
            site: "BILIBILI" | "YOUTUBE";
            /**
             * Savedat
             * Format: date-time
             */
            savedAt: string;
        };
        /**
         * ScoreGround
         * @description One thing that a part rests on, and the page that shows it.
         */
        ScoreGround: {
            text: string;
            /**
             * Path
             * @description A page of the web app.
             */
            path: string;
            /** Points */
            points: number;
            /** Most */
            most: number;
        };
        /** ScorePart */
        ScorePart: {
            /**
             * Name
             * @enum {string}
             */
            name: "RESUME" | "FIT" | "INTERVIEWS" | "PRACTICE" | "APPLICATIONS";
            /** Points */
            points: number;
            /** Most */
            most: number;
            /** Grounds */
            grounds: components["schemas"]["ScoreGround"][];
        };
        /** ScoringPoint */
        ScoringPoint: {
            /** Text */
            text: string;
            /**
             * Weight
             * @default 1
             */
            weight: number;
            /**
             * Cue
             * @description Names what the point is about, without giving it away.
             * @default
             */
            cue: string;
            evidence: components["schemas"]["Evidence"] | null;
        };
        /** ScreenerText */
        ScreenerText: {
            /** Pages */
            pages: string[];
        };
        /** SearchRequest */
        SearchRequest: {
            /** Question */
            question: string;
            /**
             * Topk
             * @default 10
             */
            topK?: number;
            metadataFilter?: components["schemas"]["MetadataFilter-Input"] | null;
        };
        /** SearchResult */
        SearchResult: {
            /** Evidences */
            evidences: components["schemas"]["Evidence"][];
            notice: string | null;
        };
        /** Section */
        Section: {
            /** Title */
            title: string;
            /** Level */
            level: number;
            /** Start */
            start: number;
            /**
             * End
             * @description After its sub-sections.
             */
            end: number;
            /** Page */
            page: number | null;
            /** Summary */
            summary: string;
            /**
             * Summarymode
             * @default extractive
             * @enum {string}
             */
            summaryMode: "extractive" | "model";
        };
        /** Selection */
        Selection: {
            /** Materialids */
            materialIds: string[];
        };
        /** SentResumeVersion */
        SentResumeVersion: {
            /** Versionid */
            versionId: string | null;
        };
        /** Session */
        Session: {
            /** Token */
            token: string;
            /**
             * Expiresat
             * Format: date-time
             */
            expiresAt: string;
            user: components["schemas"]["User"];
        };
        /** SignInOptions */
        SignInOptions: {
            /**
             * Setuprequired
             * @description No admin exists yet.
             */
            setupRequired: boolean;
            /** Openregistration */
            openRegistration: boolean;
        };
        /** Standing */
        Standing: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Name
             * @description The skill's usual name, in the posting's language.
             */
            name: string;
            /**
             * Mention
             * @description Its words in the posting.
             */
            mention: string;
            /**
             * Quote
             * @description The line that asks for it. Empty if the user added it with none.
             */
            quote: string;
            /**
             * Kind
             * @description `EXPERIENCE` is years or seniority.
             * @enum {string}
             */
            kind: "SKILL" | "EXPERIENCE" | "EDUCATION" | "SOFT";
            /** Isrequired */
            isRequired: boolean;
            /**
             * Group
             * @description Alternatives share one. Every other row has its own.
             */
            group: number;
            /**
             * Level
             * @description Null for a degree or years that the user has not ticked yet.
             */
            level: ("DONE" | "RECALLED" | "STUDIED" | "MISSING") | null;
            /**
             * Istickedbyuser
             * @description A degree or years of experience, which are never guessed.
             */
            isTickedByUser: boolean;
            /**
             * Countsforgroup
             * @description It is the best of its alternatives, or has none.
             */
            countsForGroup: boolean;
            /**
             * Evidences
             * @description The user's deeds, then the passages that cover it.
             */
            evidences: components["schemas"]["Evidence"][];
            /**
             * Deedcount
             * @description How many of `evidences` are deeds.
             */
            deedCount: number;
            /** Resumelines */
            resumeLines: components["schemas"]["ResumeDeed"][];
            recall: components["schemas"]["TopicRecall"];
            /**
             * Materialids
             * @description Those that cover it, most first.
             */
            materialIds: string[];
            /** Links */
            links: components["schemas"]["TopicLink"][];
        };
        /**
         * StudyToday
         * @description Over all decks, filed or not.
         */
        StudyToday: {
            /**
             * Day
             * Format: date
             */
            day: string;
            /**
             * Endsat
             * Format: date-time
             */
            endsAt: string;
            /** Ratingcount */
            ratingCount: number;
            /** Newcardsdone */
            newCardsDone: number;
            /** Reviewsdone */
            reviewsDone: number;
            /**
             * Newcardsleft
             * @description What the daily limit still allows.
             */
            newCardsLeft: number;
            /** Reviewsleft */
            reviewsLeft: number;
            /** Durationms */
            durationMs: number;
        };
        /** Suspension */
        Suspension: {
            /** Cardids */
            cardIds: string[];
            /**
             * Issuspended
             * @default true
             */
            isSuspended?: boolean;
        };
        /** SyncPlan */
        SyncPlan: {
            /**
             * Added
             * @description Upload these as materials, each with its `path`.
             */
            added: string[];
            /**
             * Changed
             * @description Upload these too. Each becomes a new version.
             */
            changed: string[];
            /**
             * Attachments
             * @description Upload these as attachments.
             */
            attachments: string[];
            /**
             * Moved
             * @description Already applied.
             */
            moved: string[];
            /** Unchangedcount */
            unchangedCount: number;
            /**
             * Removed
             * @description Gone from the folder. Kept until the user deletes them.
             */
            removed: components["schemas"]["RemovedFile"][];
            /**
             * Failed
             * @description Cannot be added, or are unchanged since they failed.
             * @default []
             */
            failed: components["schemas"]["FailedFile"][];
            /**
             * Emptycount
             * @description New files with nothing in them, which are skipped.
             * @default 0
             */
            emptyCount: number;
        };
        /** SystemOverview */
        SystemOverview: {
            /** Processes */
            processes: components["schemas"]["RunningProcess"][];
            /** Queues */
            queues: components["schemas"]["QueueLoad"][];
        };
        /**
         * Task
         * @description The tokens are the whole conversation's. The rest is the latest turn's.
         */
        Task: {
            /** Inputtokens */
            inputTokens: number;
            /** Outputtokens */
            outputTokens: number;
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Title
             * @description Empty for a DRAFT that has not been named.
             */
            title: string;
            /** Tasktype */
            taskType: ("pure_read_query" | "planning_task" | "mutation_task") | null;
            /**
             * Status
             * @description That of the latest turn.
             * @enum {string}
             */
            status: "DRAFT" | "CREATED" | "RUNNING" | "WAITING_PLAN_REVIEW" | "WAITING_OUTPUT_REVIEW" | "WAITING_CRUD_REVIEW" | "COMPLETED" | "FAILED" | "CANCELED";
            /** Folderid */
            folderId: string | null;
            /**
             * Client
             * @description The other assistant that opened it.
             */
            client: string | null;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
            /**
             * Updatedat
             * Format: date-time
             */
            updatedAt: string;
            final: components["schemas"]["Answer"] | null;
            error: string | null;
            /** Reviews */
            reviews: components["schemas"]["Approval"][];
            /** Operations */
            operations: components["schemas"]["Operation"][];
        };
        /**
         * TaskChange
         * @description What is left out stays as it is.
         */
        TaskChange: {
            /** Title */
            title?: string | null;
            /**
             * Folderid
             * @description Null takes it out of its folder.
             */
            folderId?: string | null;
        };
        /** TaskInput */
        TaskInput: {
            /** Goal */
            goal: string;
            metadataFilter?: components["schemas"]["MetadataFilter-Input"] | null;
            viewing?: components["schemas"]["Viewing"] | null;
        };
        /** TextEdit */
        TextEdit: {
            /** Content */
            content: string;
            /**
             * Baseversion
             * @description The save is refused if a newer version exists.
             */
            baseVersion?: number | null;
        };
        /** Tick */
        Tick: {
            /** Isdone */
            isDone: boolean;
        };
        /** TiedResumeVersion */
        TiedResumeVersion: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Resumeid
             * Format: uuid
             */
            resumeId: string;
            /** Number */
            number: number;
            /** Parentid */
            parentId: string | null;
            /**
             * Origin
             * @enum {string}
             */
            origin: "IMPORTED" | "STARTED" | "EDITED" | "RESTORED";
            /** Note */
            note: string;
            /** Istailored */
            isTailored: boolean;
            /** Applicationid */
            applicationId: string | null;
            /** Sentto */
            sentTo: string[];
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
            /** Resumetitle */
            resumeTitle: string;
        };
        /**
         * TimeRange
         * @description Of a recording or of subtitles, in seconds.
         */
        TimeRange: {
            /** Starttime */
            startTime: number;
            /** Endtime */
            endTime: number;
        };
        /** TimelineEntry */
        TimelineEntry: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "ADDED" | "CHANGED" | "NOTE";
            /** Isimported */
            isImported: boolean;
            /** Changes */
            changes: components["schemas"]["FieldChange"][];
            /** Note */
            note: string;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
        };
        /** TimelineNote */
        TimelineNote: {
            /** Note */
            note: string;
        };
        /**
         * TodaysReview
         * @description Across all folders, with the interview plan's cards.
         */
        TodaysReview: {
            /**
             * Duecount
             * @description The length of the due list: the next three together.
             */
            dueCount: number;
            /** Learningcount */
            learningCount: number;
            /** Reviewcount */
            reviewCount: number;
            /** Newcount */
            newCount: number;
            /**
             * Ratingcount
             * @description Given today.
             */
            ratingCount: number;
            /**
             * Plannedcount
             * @description What is left of the plan's cards. Null with no saved plan.
             */
            plannedCount: number | null;
            /**
             * Timezone
             * @description While null, send the browser's to the review settings.
             */
            timeZone: string | null;
            /** @description Null when it is off, or there is no time zone yet. */
            reminder: components["schemas"]["Reminder"] | null;
        };
        /** ToolDescription */
        ToolDescription: {
            /** Name */
            name: string;
            title: string;
            /** Description */
            description: string;
            /**
             * Parameters
             * @description A JSON Schema.
             */
            parameters: {
                [key: string]: unknown;
            };
            /**
             * Writes
             * @description It only stores a proposal, for the user to approve.
             */
            writes: boolean;
            /** Isenabled */
            isEnabled: boolean;
        };
        /** TopicCard */
        TopicCard: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Materialid
             * Format: uuid
             */
            materialId: string;
            /** Decktitle */
            deckTitle: string;
            /** Question */
            question: string;
            /**
             * Retrievability
             * @description Null if it has never been reviewed.
             */
            retrievability: number | null;
        };
        /** TopicLink */
        TopicLink: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Kind
             * @enum {string}
             */
            kind: "FOLDER" | "REVIEW_FOLDER" | "CARD";
            /** Target */
            target: string;
            /** Label */
            label: string;
            /** Isattached */
            isAttached: boolean;
        };
        /** TopicRecall */
        TopicRecall: {
            /** Cardcount */
            cardCount: number;
            /** Reviewedcount */
            reviewedCount: number;
            /**
             * Neededcount
             * @description How many must have been reviewed for it to count as recalled.
             */
            neededCount: number;
            /**
             * Retrievability
             * @description The mean of those that have been reviewed. One rated Again, today or last, counts as 0.
             */
            retrievability: number | null;
            /** Isrecalled */
            isRecalled: boolean;
        };
        /** TopicTick */
        TopicTick: {
            /** Topic */
            topic: string;
            /**
             * Ismet
             * @description Null takes the answer back.
             */
            isMet: boolean | null;
        };
        /** TrainingInsights */
        TrainingInsights: {
            /**
             * Questioncount
             * @description How many recent questions this goes by.
             */
            questionCount: number;
            /**
             * Weaktopics
             * @description Weakest first.
             */
            weakTopics: components["schemas"]["WeakTopic"][];
            /**
             * Missedpoints
             * @description Most often missed first.
             */
            missedPoints: components["schemas"]["MissedPoint"][];
        };
        /** TranscriptEdit */
        TranscriptEdit: {
            /** Baseversion */
            baseVersion: number;
            /** Lines */
            lines: components["schemas"]["CorrectedLine"][];
        };
        /** Trial */
        Trial: {
            /** Ok */
            ok: boolean;
            message: string;
            /** Latencyms */
            latencyMs: number;
        };
        /** Turn */
        Turn: {
            /** Inputtokens */
            inputTokens: number;
            /** Outputtokens */
            outputTokens: number;
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Content */
            content: string;
            metadataFilter: components["schemas"]["MetadataFilter-Output"] | null;
            /**
             * Isfromoutside
             * @description Another assistant's proposal. `content` is its tool's name.
             */
            isFromOutside: boolean;
            /**
             * Status
             * @enum {string}
             */
            status: "DRAFT" | "CREATED" | "RUNNING" | "WAITING_PLAN_REVIEW" | "WAITING_OUTPUT_REVIEW" | "WAITING_CRUD_REVIEW" | "COMPLETED" | "FAILED" | "CANCELED";
            /**
             * Events
             * @default []
             */
            events: components["schemas"]["AgentEvent"][];
            /**
             * Reviews
             * @default []
             */
            reviews: components["schemas"]["Approval"][];
            /**
             * Operations
             * @default []
             */
            operations: components["schemas"]["Operation"][];
            /**
             * Memories
             * @description Those that came from it. A CANDIDATE awaits confirming.
             * @default []
             */
            memories: components["schemas"]["Memory"][];
            answer: components["schemas"]["Answer"] | null;
            error: string | null;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
        };
        /** Undo */
        Undo: {
            /** Idempotencykey */
            idempotencyKey: string;
        };
        /** Unsummarised */
        Unsummarised: {
            /**
             * Materialcount
             * @description Those whose summaries no model has written or is about to.
             */
            materialCount: number;
            /**
             * Tokens
             * @description An estimate of what writing them would send.
             */
            tokens: number;
        };
        /** Upload */
        Upload: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Filename */
            filename: string;
            /** Size */
            size: number;
            /** Kind */
            kind: ("STUDY" | "WORK") | null;
            /** Folder */
            folder: string | null;
            /** Path */
            path: string | null;
            /**
             * Precision
             * @enum {string}
             */
            precision: "LOCAL" | "HIGH";
            /**
             * Status
             * @enum {string}
             */
            status: "RECEIVING" | "JOINING" | "ADDED";
            /**
             * Chunkbytes
             * @description The size of every chunk but the last.
             * @default 20971520
             */
            chunkBytes: number;
            /**
             * Chunks
             * @description Those that have arrived. They are counted from 0.
             */
            chunks: components["schemas"]["Chunk"][];
            /** @description Why joining failed. Finish it again to retry. */
            error: string | null;
            /** Materialid */
            materialId: string | null;
            /**
             * Touchedat
             * Format: date-time
             */
            touchedAt: string;
        };
        /** Usage */
        Usage: {
            /**
             * Day
             * Format: date
             */
            day: string;
            /** Feature */
            feature: string;
            /** Calls */
            calls: number;
            /** Cachedcalls */
            cachedCalls: number;
            /** Failedcalls */
            failedCalls: number;
            /** Inputtokens */
            inputTokens: number;
            /** Outputtokens */
            outputTokens: number;
            /**
             * Cost
             * @description An estimate in US dollars. Null if no price is known.
             */
            cost: number | null;
            /** Medianlatencyms */
            medianLatencyMs: number | null;
        };
        /** User */
        User: {
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /** Account */
            account: string;
            /** Isadmin */
            isAdmin: boolean;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
        };
        /** UserSettings */
        UserSettings: {
            user: components["schemas"]["User"];
            review: components["schemas"]["ReviewSettings"];
            agent: components["schemas"]["AgentSettings"];
            profile: components["schemas"]["CareerProfile-Output"];
            /** @description What any user may know. It never holds a key. */
            models: components["schemas"]["ModelStatus"];
        };
        /** Variant */
        Variant: {
            /** Text */
            text: string;
            /** @description Why it was not searched for. */
            rejection: string | null;
        };
        /** Version */
        Version: {
            /** Number */
            number: number;
            /** Size */
            size: number;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
        };
        /** VideoAccess */
        VideoAccess: {
            /** Cookies */
            cookies: components["schemas"]["SavedCookies"][];
            /**
             * Hasdouyinkey
             * @description Whether `SOCIALDATAX_API_KEY` is set.
             */
            hasDouyinKey: boolean;
        };
        /**
         * Viewing
         * @description What the user has open beside the agent, so that "this note" means something.
         */
        Viewing: {
            /** Path */
            path: string;
            item?: components["schemas"]["Item"] | null;
        };
        /** WaitingApproval */
        WaitingApproval: {
            /**
             * Taskid
             * Format: uuid
             */
            taskId: string;
            /** Title */
            title: string;
        };
        /** WeakTopic */
        WeakTopic: {
            /** Topic */
            topic: string;
            /** Score */
            score: number;
            /** Questioncount */
            questionCount: number;
        };
        /** WebSource */
        WebSource: {
            /** Title */
            title: string;
            /** Url */
            url: string;
        };
        /** WeekStep */
        WeekStep: {
            text: string;
            /**
             * Path
             * @description A page of the web app.
             */
            path: string;
            /**
             * Day
             * Format: date
             */
            day: string;
        };
        /** WeighedPassage */
        WeighedPassage: {
            /**
             * Materialid
             * Format: uuid
             */
            materialId: string;
            /** Title */
            title: string;
            /** Sectionname */
            sectionName: string;
            /**
             * Score
             * @description What it was ranked by.
             */
            score: number;
            /**
             * Bywords
             * @description BM25.
             */
            byWords: number;
            /**
             * Similarity
             * @description The cosine by the embedder that searched.
             */
            similarity: number | null;
            /** Coverage */
            coverage: number;
            /** Closeness */
            closeness: number | null;
            /** Rerankscore */
            rerankScore: number | null;
            /** Accepted */
            accepted: boolean;
            reason: string;
        };
        /** WholePosting */
        WholePosting: {
            /** Title */
            title: string;
            /** Company */
            company: string;
            /** Place */
            place: string;
            /** Salary */
            salary: string;
            /** Duties */
            duties: string[];
            /** Requirements */
            requirements: components["schemas"]["Requirement"][];
            /**
             * Id
             * Format: uuid
             */
            id: string;
            /**
             * Status
             * @description One in which nothing was found is `FAILED`, never `READY`.
             * @enum {string}
             */
            status: "PENDING" | "READY" | "FAILED";
            /** Url */
            url: string | null;
            /** Filename */
            filename: string | null;
            /**
             * Mode
             * @description While `PENDING`, `model` means that only the model is waited for.
             * @enum {string}
             */
            mode: "extractive" | "model";
            /** Iscorrected */
            isCorrected: boolean;
            notice: string | null;
            error: string | null;
            /**
             * Createdat
             * Format: date-time
             */
            createdAt: string;
            /** Text */
            text: string;
        };
        /**
         * Written
         * @description The sentences that have passed the check, while a model is still writing.
         *
         *     The answer may replace them.
         */
        Written: {
            /** Parts */
            parts: components["schemas"]["AnswerPart"][];
            /** Evidences */
            evidences: components["schemas"]["Evidence"][];
        };
        /** Offer */
        "xueji__career__applications__schemas__Offer-Output": {
            /**
             * Salary
             * @default
             */
            salary: string;
            /** Replyby */
            replyBy: string | null;
            /** Startson */
            startsOn: string | null;
            /**
             * Terms
             * @default
             */
            terms: string;
        };
        /**
         * Offer
         * @description A deck that a model has not made, or not from the material's current version.
         */
        xueji__reviews__generation__schemas__Offer: {
            /**
             * Materialid
             * Format: uuid
             */
            materialId: string;
            /** Title */
            title: string;
            /** Estimatedtokens */
            estimatedTokens: number;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    health: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: string;
                    };
                };
            };
        };
    };
    sign_in_options: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_SignInOptions_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    register: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Registration"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Session_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    sign_in: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Credentials"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Session_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    me: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_User_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    sign_out: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    change_password: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PasswordChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_users: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_User__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    add_user: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Credentials"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_User_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_tokens: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_PersonalToken__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    issue_token: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPersonalToken"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_IssuedToken_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    revoke_token: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_events: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_LoggedEvent__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    report_event: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EventReport"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_errors: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_LoggedError__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    report_error: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ErrorReport"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_model_status: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ModelStatus_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_usage: {
        parameters: {
            query?: {
                days?: number;
                /** @description 480 in China. */
                utcOffsetMinutes?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_list_Usage__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_model_settings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ModelSettings_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    save_provider: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                role: "chat" | "cards" | "fallback" | "embedding" | "rerank";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ProviderChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ModelSettings_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    remove_provider: {
        parameters: {
            query?: {
                /** @description Otherwise the role is left with no model. */
                useDefault?: boolean;
            };
            header?: never;
            path: {
                role: "chat" | "cards" | "fallback" | "embedding" | "rerank";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ModelSettings_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    test_provider: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                role: "chat" | "cards" | "fallback" | "embedding" | "rerank";
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ProviderChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Trial_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    set_limits: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Limits-Input"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ModelSettings_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_embedders: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Embedders_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    switch_embedder: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EmbedderChoice"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Embedders_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    overview: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Overview_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    formats: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Formats_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    retry_embedder: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_EmbedderStatus_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    unsummarised: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Unsummarised_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    write_summaries: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Count_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    samples: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Samples_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_links: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_Link__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    add_link: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewLink"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_LinkReport_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    add_links: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewLinks"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_LinkReports_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    video_access: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_VideoAccess_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    save_cookies: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CookieFile"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_VideoAccess_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    forget_cookies: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                site: "BILIBILI" | "YOUTUBE";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_VideoAccess_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_link: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Link_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    remove_link: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    choose_parts: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PartChoice"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_LinkReports_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    retry_link: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Link_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_uploads: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_Upload__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    begin_upload: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewUpload"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Upload_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    upload_chunk: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["Body_upload_chunk"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Upload_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    finish_upload: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Checksums"] | null;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Upload_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_upload: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Upload_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    discard_upload: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_materials: {
        parameters: {
            query?: {
                /** @description With its sub-folders only if `q` is given. */
                folder?: string | null;
                /** @description Part of the title or the file name. */
                q?: string;
                kind?: ("STUDY" | "WORK") | null;
                state?: ("pending" | "failed") | null;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_Material__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    change_materials: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BulkChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Count_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    upload: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["Body_upload"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Material_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    add_text: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewText"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Material_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_materials: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Selection"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Count_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_material: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Material_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_material: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    change_material: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MaterialChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Material_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    save_edit: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TextEdit"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Material_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_file: {
        parameters: {
            query?: {
                version?: number | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    replace_file: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["Body_replace_file"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Material_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_picture: {
        parameters: {
            query: {
                name: string;
                version?: number | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    reindex: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["Reindexing"] | null;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Material_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_versions: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_Version__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    preview: {
        parameters: {
            query?: {
                version?: number | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Preview_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_subtitles: {
        parameters: {
            query?: {
                version?: number | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    pair_subtitles: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["Body_pair_subtitles"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Material_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    unpair_subtitles: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Material_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    correct_transcript: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TranscriptEdit"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Material_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_playback: {
        parameters: {
            query?: {
                version?: number | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Playback_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    play: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ticket: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_folders: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_list_Folder__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_folder: {
        parameters: {
            query: {
                path: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Count_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    change_folder: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FolderChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Count_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    plan_sync: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Manifest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_SyncPlan_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    upload_attachment: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["Body_upload_attachment"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_attachment: {
        parameters: {
            query: {
                /** @description As the note has it. */
                ref: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    follow_link: {
        parameters: {
            query: {
                target: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_LinkTarget_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    search: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SearchRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_SearchResult_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_passages: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_Evidence__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    ask: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SearchRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Answer_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    ask_later: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SearchRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Query_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_query: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Query_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_queries: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_Query__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_query: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_diagnostics: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_list_Diagnostics__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    explain: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ExplanationRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Explanation_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    find_explanation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ExplanationRequest"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Union_Explanation__NoneType__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_explanation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Explanation_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    save_explanation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Explanation_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_cards: {
        parameters: {
            query?: {
                /** @description Words of the question, answer or hint. */
                q?: string;
                state?: ("NEW" | "LEARNING" | "REVIEW" | "RELEARNING") | null;
                isSuspended?: boolean | null;
                materialId?: string | null;
                folderId?: string | null;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_Card__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    add_card: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewCard"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Card_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    edit_cards: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CardEdits"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_list_Card__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    add_cards: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewCards"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_list_Card__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    suspend_cards: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Suspension"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Count_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_cards: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CardSelection"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Count_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_card: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Card_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_card: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    edit_card: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CardChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Card_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_due_cards: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
                materialId?: string | null;
                folderId?: string | null;
                /** @description The folders too, and not only the main page. */
                includesFolders?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_DueList_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_cram_cards: {
        parameters: {
            query?: {
                /** @description Any text. The same on every page. */
                shuffle?: string;
                materialId?: string | null;
                folderId?: string | null;
                /** @description The folders too, and not only the main page. */
                includesFolders?: boolean;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_Card__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    grade_card: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Grade"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Graded_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_reviews: {
        parameters: {
            query?: {
                cardId?: string | null;
                materialId?: string | null;
                folderId?: string | null;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_LoggedReview__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    undo_review: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Card_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_review_settings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ReviewSettings_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    change_review_settings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReviewSettingsChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ReviewSettings_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    review_statistics: {
        parameters: {
            query?: {
                days?: number;
                /** @description Of the retention series. */
                period?: "day" | "week";
                ahead?: number;
                materialId?: string | null;
                folderId?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ReviewStatistics_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    review_overview: {
        parameters: {
            query?: {
                materialId?: string | null;
                folderId?: string | null;
                /** @description The folders too, and not only the main page. */
                includesFolders?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ReviewOverview_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_due_groups: {
        parameters: {
            query?: {
                /** @description Part of the title. */
                q?: string;
                status?: ("PENDING" | "GENERATING" | "GENERATED" | "SKIPPED" | "FAILED" | "NEEDS_REVIEW")[] | null;
                materialId?: string | null;
                folderId?: string | null;
                /** @description The folders too, and not only the main page. */
                includesFolders?: boolean;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_DueGroup__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_review_folders: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_ReviewFolder__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    create_review_folder: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FolderName"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ReviewFolder_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_review_folder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ReviewFolder_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_review_folder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    rename_review_folder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FolderName"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ReviewFolder_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    file_decks: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Filing"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Count_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    order_decks: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DeckOrder"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Count_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_deck: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Deck_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    generate_cards: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["GenerationRequest-Input"] | null;
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Deck_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    stop_generating: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Deck_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_held_cards: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Held_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    decide_held_cards: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HeldDecision"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Deck_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_line: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_RunLine_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_offers: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_Offer__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_queued_runs: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_Run__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    queue_decks: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Chosen"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_RunLine_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    reorder_runs: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Order"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_RunLine_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    pause_line: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Pause"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_RunLine_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_rewrite: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Union_Rewrite__NoneType__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    request_rewrite: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RewriteRequest-Input"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Rewrite_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    discard_rewrite: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    apply_rewrite: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Acceptance"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Applied_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_actions: {
        parameters: {
            query?: {
                isDone?: boolean | null;
                applicationId?: string | null;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_Action__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    add_action: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewAction"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Action_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    edit_action: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewAction"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Action_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_action: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    tick_action: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Tick"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Action_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_career_profile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_CareerProfile_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    save_career_profile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CareerProfile-Input"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_CareerProfile_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    confirm_fact: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewFact"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Material_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_postings: {
        parameters: {
            query?: {
                /** @description Words that must all be in the posting. */
                q?: string;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_Posting__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    add_posting: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPosting"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_AddedPosting_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    add_postings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPostings"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_list_AddedPosting__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    upload_posting: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["Body_upload_posting"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_AddedPosting_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_postings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PostingSelection"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Count_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_posting: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_WholePosting_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_posting: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    correct_posting: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PostingCorrection"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_WholePosting_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    analyse_posting: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_WholePosting_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    skip_model_for_posting: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_WholePosting_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    import_applications: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["Body_import_applications"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ApplicationImport_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    export_applications: {
        parameters: {
            query: {
                format: "csv" | "xlsx" | "ics";
                timeZone?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    export_application_dates: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_applications: {
        parameters: {
            query?: {
                stage?: ("INTERESTED" | "PREPARING" | "APPLIED" | "SCREENING" | "WRITTEN_TEST" | "FIRST_ROUND" | "SECOND_ROUND" | "HR_ROUND" | "OFFER" | "REJECTED" | "CLOSED" | "TO_CONFIRM") | null;
                postingId?: string | null;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_Application__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    add_application: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ApplicationFields"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Application_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_application: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Application_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_application: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    edit_application: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ApplicationEdit"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Application_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_timeline: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_TimelineEntry__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    add_timeline_note: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TimelineNote"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_TimelineEntry_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_timeline_note: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                entryId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    check_claim: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClaimCheck"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ClaimVerdict_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_resume_rewrites: {
        parameters: {
            query?: {
                isFinished?: boolean | null;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_ResumeRewriteSummary__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    start_resume_rewrite: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewResumeRewrite"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ResumeRewrite_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_resume_rewrite: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ResumeRewrite_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_resume_rewrite: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    move_in_resume_rewrite: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RewriteMove"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ResumeRewrite_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    retry_resume_rewrite: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ResumeRewrite_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    import_resume: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["Body_import_resume"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Resume_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    retry_resume_import: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Resume_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    skip_model_for_resume: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Resume_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    download_original_resume: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_resume: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Resume_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_resume: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    rename_resume: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ResumeTitle"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Resume_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    set_resume_photo: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["Body_set_resume_photo"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Resume_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    remove_resume_photo: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Resume_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    export_resume: {
        parameters: {
            query?: {
                format?: "pdf" | "docx" | "json" | "md" | "html";
                version?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    export_resume_draft: {
        parameters: {
            query?: {
                format?: "pdf" | "docx" | "json" | "md" | "html";
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ResumeDocument-Input"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    preview_resume: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ResumeDocument-Input"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ResumePreview_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    read_resume_back: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ResumeDocument-Input"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ScreenerText_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_resumes: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_ResumeSummary__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    start_resume: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewResume"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Resume_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    resumes_of_application: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ApplicationResumes_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    mark_resume_sent: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SentResumeVersion"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ApplicationResumes_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_resume_versions: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_ResumeVersionSummary__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    save_resume_version: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewResumeVersion"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ResumeVersion_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_resume_version: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                version: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ResumeVersion_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_resume_version: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                version: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    diff_resume_version: {
        parameters: {
            query?: {
                against?: string | null;
            };
            header?: never;
            path: {
                id: string;
                version: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_list_ResumeChange__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    restore_resume_version: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                version: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ResumeVersion_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_topic_cards: {
        parameters: {
            query: {
                /** @description A requirement's name. */
                topic: string;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_TopicCard__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_due_topic_cards: {
        parameters: {
            query: {
                /** @description A requirement's name. */
                topic: string;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_DueList_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    link_to_topic: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTopicLink"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_TopicLink_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_topic_link: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    tick_topic: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TopicTick"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_requirement_map: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_RequirementMap_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_posting_reports: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_ListedPostingReport__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    create_posting_report: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewPostingReport"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_PostingReport_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_posting_report: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_PostingReport_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_posting_report: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    stream_posting_report: {
        parameters: {
            query?: never;
            header?: {
                "last-event-id"?: number | null;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    retry_posting_report: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_PostingReport_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    add_report_actions: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ChosenTopics"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Count_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_interview_plan: {
        parameters: {
            query?: {
                /** @description To preview other minutes. */
                minutes?: number | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_InterviewPlan_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    save_interview_plan: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlanSettings"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_InterviewPlan_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    end_interview_plan: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_asked_lists: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_AskedListSummary__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    add_asked_list: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewAskedList"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_AskedList_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_asked_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_AskedList_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_asked_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    retry_asked_list: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_AskedList_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    answer_asked_question: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                position: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["OwnAnswer"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_AskedList_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_interviews: {
        parameters: {
            query?: {
                isFinished?: boolean | null;
                applicationId?: string | null;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_InterviewSummary__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    start_interview: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewInterview"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Interview_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_interview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Interview_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_interview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    answer_interview_turn: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                turnId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InterviewAnswer"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Interview_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_interview_recording: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                turnId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    record_interview_answer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                turnId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["Body_record_interview_answer"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Interview_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    discard_interview_recording: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                turnId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Interview_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    end_interview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Interview_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    retry_interview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Interview_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    dispute_interview_mark: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                position: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Dispute"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Interview_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    grade_answer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AnswerToGrade"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Judgement_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_unfinished_quizzes: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_QuizHead__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    start_quiz: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewQuiz"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Quiz_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_quiz: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Quiz_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_quiz: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    take_quiz_turn: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewQuizTurn"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Quiz_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    retry_quiz: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Quiz_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    dispute_quiz_mark: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                position: number;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Dispute"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Quiz_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    save_quiz_note: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Quiz_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    make_quiz_cards: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Quiz_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_practice_history: {
        parameters: {
            query?: {
                kind?: ("QUIZ" | "INTERVIEW") | null;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_PracticeSession__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_training_insights: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_TrainingInsights_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    count_todays_cards: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_TodaysReview_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_todays_cards: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_DueList_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_readiness_score: {
        parameters: {
            query?: {
                postingId?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ReadinessScore_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    compare_salaries: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_SalaryAdvice_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_career_reports: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_ListedCareerReport__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    save_career_report: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewCareerReport"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_CareerReport_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_career_report: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_CareerReport_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_career_report: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_dashboard: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Dashboard_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_user_settings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_UserSettings_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    find_things: {
        parameters: {
            query: {
                q: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_list_FoundThing__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_memories: {
        parameters: {
            query?: {
                status?: ("CANDIDATE" | "ACTIVE" | "ARCHIVED") | null;
                q?: string;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_Memory__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    add_memory: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewMemory"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Memory_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    edit_memory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MemoryEdit"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Memory_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    erase_memory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_memory_versions: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_MemoryVersion__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    confirm_memory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Memory_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    archive_memory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Memory_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    restore_memory: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Memory_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_benchmark_switch: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_BenchmarkSwitch_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_benchmarks: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_BenchmarkRun__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    start_benchmark: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewBenchmarkRun"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_BenchmarkRun_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_benchmark: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_BenchmarkRun_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_benchmark: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    download_audit: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    create_task: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTask"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Task_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_conversations: {
        parameters: {
            query?: {
                /** @description Words in its title, messages or answers. */
                q?: string;
                folderId?: string | null;
                isUnfiled?: boolean | null;
                /** @description For an approval. */
                isWaiting?: boolean | null;
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_Conversation__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    open_conversation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewConversation"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Task_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_task: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Task_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_task: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    change_task: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TaskChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Task_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_turns: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_Turn__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    send_message: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewMessage"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Task_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    cancel_turn: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Task_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    retry_turn: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Task_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    stream_task: {
        parameters: {
            query?: never;
            header?: {
                "last-event-id"?: number | null;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_approval: {
        parameters: {
            query?: {
                isMasked?: boolean;
            };
            header?: never;
            path: {
                id: string;
                reviewId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Approval_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    edit_proposal: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                reviewId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ProposalEdit"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Approval_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    decide_approval: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                reviewId: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Decision"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Task_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    renew_approval: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                reviewId: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Approval_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    undo_operation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Undo"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Operation_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_conversation_folders: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_ConversationFolder__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    create_conversation_folder: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FolderName"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ConversationFolder_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_conversation_folder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    rename_conversation_folder: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FolderName"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_ConversationFolder_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_agent_settings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_AgentSettings_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    change_agent_settings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AgentSettingsChange"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_AgentSettings_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_tools: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_list_ToolDescription__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    export_cards: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CardExport"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_anki_imports: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_AnkiImport__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    import_anki_package: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["Body_import_anki_package"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_AnkiImport_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_anki_import: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_AnkiImport_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_phone_access: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_PhoneStatus_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    switch_phone_access: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PhoneSwitch"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_PhoneStatus_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    request_account_export: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_AccountExport_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    download_account_export: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                ticket: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    delete_account: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AccountDeletion"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_system_overview: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_SystemOverview_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    list_jobs: {
        parameters: {
            query?: {
                show?: "unfinished" | "failed" | "all";
                limit?: number;
                cursor?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_Page_ListedJob__"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    cancel_job: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    retry_job: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ok_NoneType_"];
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Failure"];
                };
            };
        };
    };
    get_metrics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": string;
                };
            };
            /** @description What went wrong, and what to do */
            default: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/plain": components["schemas"]["Failure"];
                };
            };
        };
    };
}
