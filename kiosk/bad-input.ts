/** A mistake in what the user gave. The command prints the message, which names the file, place and cause, and exits with 2. */
export class BadInput extends Error {}
