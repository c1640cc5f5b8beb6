/**
 * The commands for assets and atlases. Each parses its arguments, calls {@code org.inlay.assets}, and prints the
 * result.
 */
package org.inlay.assets.cli.internal;
