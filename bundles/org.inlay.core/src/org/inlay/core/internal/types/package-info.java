/** Resource types from metamodels that are not generated: what the core can make of one, and a project's own. */
package org.inlay.core.internal.types;
