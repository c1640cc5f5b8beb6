/** Shows what differs from the last commit, and a resource's history. */
package org.inlay.versions.ui;
