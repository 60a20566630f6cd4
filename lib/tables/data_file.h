// Any file of measurements, whichever program wrote it, as the trials in it.
#pragma once

#include "scene/film.h"
#include "tables/measurements.h"

#include <functional>

namespace arcwise {

inline constexpr int kMostTrials = 200;

/// A Tracker project holds its video, and so may be larger than a table.
inline int dataFileMegabytes(const QString& name) {
    return name.endsWith(".trz", Qt::CaseInsensitive) ? 200 : kTableMegabytes;
}

/// One sheet, track or throw.
struct Trial {
    /// Empty where the file gives it none.
    QString name;
    NumberTable table;
    /// From Tracker: the same points in the video's pixels.
    std::optional<Film> film = {};
};

struct DataFile {
    /// Never empty.
    std::vector<Trial> trials;
    QString videoName = {};
    QByteArray video = {};
    /// A text file that is not plain ASCII, whose encoding may have been misjudged.
    bool encodingMatters = false;
};

/// The user's choices for what cannot be detected from the file itself.
struct ReadingChoices {
    std::optional<QChar> decimalMark = {};
    QString encoding = {};
};

/// Reads text, .xlsx, .ods, .trk, .trz or .cmbl, detected by content. A failure's message follows "Cannot read …:".
Expected<DataFile> readDataFile(const QByteArray& bytes, const ReadingChoices& choices = {});
/// Splits throws that are side by side or stacked in one table. `roles`, if given, overrides the guessed columns.
std::vector<Trial> splitTrials(const std::vector<Trial>& trials, const std::vector<ColumnRole>& roles = {});
/// Such as "2: Sheet B, lines 20 to 34".
QString trialLabel(const std::vector<Trial>& trials, size_t index);

} // namespace arcwise
