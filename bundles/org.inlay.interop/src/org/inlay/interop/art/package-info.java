/**
 * What every reader produces: pictures, and how they play. This package depends on no format and changes no project.
 */
package org.inlay.interop.art;
