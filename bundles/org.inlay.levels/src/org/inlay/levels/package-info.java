/** Entities, which inherit their components from templates, and levels, which are graphs of events. Uses {@code org.inlay.assets} and all below it. */
package org.inlay.levels;
