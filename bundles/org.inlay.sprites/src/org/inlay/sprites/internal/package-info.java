/** What {@code plugin.xml} registers for the bundle's types: a codec, rules, starters, a renderer and an importer. */
package org.inlay.sprites.internal;
