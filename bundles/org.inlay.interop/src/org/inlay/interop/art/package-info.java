/** What every reader makes of its files: pictures, and how they play. It knows no format, and changes no project. */
package org.inlay.interop.art;
