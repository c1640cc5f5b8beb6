/** The entity editor and the view of the templates' hierarchy. */
package org.inlay.levels.ui.entity;
