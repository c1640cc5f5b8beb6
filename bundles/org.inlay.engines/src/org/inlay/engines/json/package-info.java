/** Exports every document as JSON, with a schema for each type. Both are derived from the metamodels. */
package org.inlay.engines.json;
