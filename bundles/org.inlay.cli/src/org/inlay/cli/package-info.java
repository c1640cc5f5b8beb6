/**
 * What a contributed command builds on: the options that all commands share, and their way of printing. Commands
 * parse, call and print; they hold no rule. Uses {@code org.inlay.core} and picocli.
 */
package org.inlay.cli;
