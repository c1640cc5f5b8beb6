/** The editor for a project's own types, the wizard that creates one, and the dialog that lists them. */
package org.inlay.types.ui;
