/** The rest of the address stays as it was written. */
export const withoutFragment = (url: string): string => url.split("#", 1)[0]!;
