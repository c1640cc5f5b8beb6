/** The commands on assets and atlases. They parse, call {@code org.inlay.assets}, and print. */
package org.inlay.assets.cli.internal;
