/** The editor of a type that brings none: a form that is derived from its metamodel. */
package org.inlay.ui.form;
