/**
 * What differs between two versions of a project, in an artist's words. The comparison is derived from the metamodel,
 * so it holds for every resource type.
 */
package org.inlay.versions.diff;
