/**
 * Entities, which inherit their components from templates, and levels, which are graphs of events. Depends on {@code
 * org.inlay.assets} and its dependencies.
 */
package org.inlay.levels;
