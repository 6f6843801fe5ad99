import { queryOptions } from "@tanstack/react-query";

import { api, unwrap, withId } from "@/lib/api/client";
import { everyReviewFolder } from "@/lib/api/lists";
import { advance, pagedQuery } from "@/lib/api/queries";
import type { Schemas } from "@/lib/api/types";
import { joined } from "@/lib/format";

export type Quiz = Schemas["Quiz"];
export type QuizQuestion = Schemas["QuizQuestion"];

const THINKING_POLL_MS = 400;
const QUIZ = ["practice", "quiz"];

export const quizUrl = (id: string) => `/practice/quizzes/${id}`;

export function quizQuery(id: string) {
  return queryOptions({
    queryKey: [...QUIZ, id],
    queryFn: () => unwrap(api.GET("/api/practice/quizzes/{id}", { params: { path: { id } } })),
    refetchInterval: (query) => (query.state.data?.isThinking ? THINKING_POLL_MS : false),
  });
}

export const unfinishedQuery = {
  ...pagedQuery(["practice", "unfinished"], (cursor) =>
    unwrap(api.GET("/api/practice/quizzes", { params: { query: { cursor, limit: 5 } } })),
  ),
  staleTime: 0,
};

export const historyQuery = {
  ...pagedQuery(["practice", "history"], (cursor) =>
    unwrap(api.GET("/api/practice/history", { params: { query: { cursor, limit: 20 } } })),
  ),
  staleTime: 0,
};

export const insightsQuery = queryOptions({
  queryKey: ["practice", "insights"],
  queryFn: () => unwrap(api.GET("/api/practice/insights")),
  staleTime: 0,
});

export const reviewFoldersQuery = queryOptions({
  queryKey: ["practice", "reviewFolders"],
  queryFn: everyReviewFolder,
});

/** The name of the requirement, posting or report that a quiz was asked of. */
export function sourceNameQuery(posting: string | null, requirement: string | null, report: string | null) {
  return queryOptions({
    queryKey: ["practice", "source", posting, requirement, report],
    async queryFn() {
      if (report)
        return (await unwrap(api.GET("/api/readiness/reports/{id}", { params: { path: { id: report } } })))
          .title;
      const path = { id: posting ?? "" };
      const { title, requirements } = await unwrap(
        api.GET("/api/career/postings/{id}", { params: { path } }),
      );
      return joined(requirements.find(({ id }) => id === requirement)?.name, title);
    },
  });
}

export const startQuiz = (body: Schemas["NewQuiz"]) =>
  advance(QUIZ, api.POST("/api/practice/quizzes", { body }));
export const retryQuiz = (id: string) =>
  advance(QUIZ, api.POST("/api/practice/quizzes/{id}/retry", withId(id)));
export const saveNote = (id: string) =>
  advance(QUIZ, api.POST("/api/practice/quizzes/{id}/note", withId(id)));
export const makeCards = (id: string) =>
  advance(QUIZ, api.POST("/api/practice/quizzes/{id}/cards", withId(id)));
export const deleteQuiz = (id: string) => api.DELETE("/api/practice/quizzes/{id}", withId(id));

export function takeTurn(quiz: Quiz, intent: Schemas["QuizTurn"]["intent"], text = "") {
  const body = { number: quiz.nextTurn, intent, text };
  return advance(QUIZ, api.POST("/api/practice/quizzes/{id}/turns", { ...withId(quiz.id), body }));
}

export function disputeMark(id: string, position: number, body: Schemas["Dispute"]) {
  const params = { path: { id, position } };
  return advance(QUIZ, api.PUT("/api/practice/quizzes/{id}/questions/{position}/disputes", { params, body }));
}
