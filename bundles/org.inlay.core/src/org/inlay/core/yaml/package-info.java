/** The YAML tree that a {@link org.inlay.core.Codec} reads and writes. Uses only the JDK. */
package org.inlay.core.yaml;
