/** The one class that GEF 3.2 needs and JFace has since dropped. As part of a fragment, only GEF sees it. */
package org.eclipse.jface.util;
