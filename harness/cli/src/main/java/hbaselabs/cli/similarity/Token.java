package hbaselabs.cli.similarity;

/**
 * One normalized token.
 *
 * @param start the index of its first character in the file
 * @param end the index after its last character
 */
record Token(String text, int start, int end) {}
