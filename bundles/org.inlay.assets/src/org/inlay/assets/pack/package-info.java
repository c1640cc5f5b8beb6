/** The asset pack: one zip with an index, atlas pages and files. {@code docs/pack.md} is its specification. */
package org.inlay.assets.pack;
