/**
 * Ways to follow references: usages in the Search view, the References view, and the commands on selected resources.
 */
package org.inlay.ui.internal.references;
