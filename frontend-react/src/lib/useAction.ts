import { useMutation } from "@tanstack/react-query";

/** Runs a change that has no form of its own. A failure is shown as a toast. */
export function useAction() {
  const { mutate, isPending } = useMutation({ mutationFn: (action: () => Promise<unknown>) => action() });
  return { run: mutate, isPending };
}
