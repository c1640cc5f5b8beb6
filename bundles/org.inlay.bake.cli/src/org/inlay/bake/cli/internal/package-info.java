/** {@code inlay bake}. */
package org.inlay.bake.cli.internal;
