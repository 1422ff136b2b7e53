/** A failure that the user can act on. Its message is shown as it stands; any other error is a fault of ours. */
export class Problem extends Error {
  override name = "Problem";
}
