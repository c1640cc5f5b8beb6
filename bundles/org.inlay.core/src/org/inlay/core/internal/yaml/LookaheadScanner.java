package org.inlay.core.internal.yaml;

import org.yaml.snakeyaml.scanner.Scanner;
import org.yaml.snakeyaml.tokens.Token;

/**
 * Caches a scanner's next token. The parser asks about each token many times, and the scanner recomputes every answer.
 */
final class LookaheadScanner implements Scanner {
    private final Scanner scanner;
    private Token next;

    LookaheadScanner(Scanner scanner) {
        this.scanner = scanner;
    }

    @Override
    public Token peekToken() {
        if (next == null) {
            next = scanner.peekToken();
        }
        return next;
    }

    @Override
    public Token getToken() {
        next = null;
        return scanner.getToken();
    }

    @Override
    public boolean checkToken(Token.ID choice) {
        return peekToken().getTokenId() == choice;
    }

    @Override
    public boolean checkToken(Token.ID... choices) {
        Token.ID actual = peekToken().getTokenId();
        for (Token.ID choice : choices) {
            if (choice == actual) {
                return true;
            }
        }
        return choices.length == 0;
    }

    @Override
    public void resetDocumentIndex() {
        scanner.resetDocumentIndex();
    }
}
