/** The editor of recipes, and the wizard that makes one. */
package org.inlay.bake.ui;
