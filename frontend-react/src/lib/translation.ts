/** The same keys as the English, less the singular forms that Chinese does not have. */
type Chinese<English> = {
  [Key in keyof English as Key extends `${string}_one` ? never : Key]: English[Key] extends string
    ? string
    : Chinese<English[Key]>;
};

/** A namespace's messages. One that is missing in either language is a type error. */
export function defineMessages<const English>(en: English, zh: NoInfer<Chinese<English>>) {
  return { en, zh };
}
