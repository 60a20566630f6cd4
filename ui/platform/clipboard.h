// Putting a picture on the clipboard.
#pragma once

class QImage;

namespace arcwise {

/// In the forms that word processors and slide programs take, with its size on paper.
void copyPicture(const QImage& image);

} // namespace arcwise
