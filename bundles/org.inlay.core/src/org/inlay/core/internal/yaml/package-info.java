/** YAML text: parsed by SnakeYAML, and changed by splicing so that all else stays as written. Knows no metamodel. */
package org.inlay.core.internal.yaml;
