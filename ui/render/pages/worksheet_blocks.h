// What a worksheet and its key are made of.
#pragma once

#include "render/pages/sheets.h"

namespace arcwise {

inline constexpr double kSheetLeft = 70;
inline constexpr double kSheetRight = 930;

/// In black and white, on graph paper.
Look sheetLook();
/// `kind` is such as "Worksheet". With `forPupil`, it has lines for a name.
std::vector<Block> headingBlocks(const QString& kind, const QString& title, bool forStudent);
/// `solved` is the same slide with all shown, by whose working the room to work is measured.
std::vector<Block> questionBlocks(int number, const ViewModel& asked, const ViewModel& solved);
std::vector<Block> keyBlocks(int number, const ViewModel& solved);
/// A question's answer in as few words as can be.
QString shortAnswer(const ViewModel& solved);
/// A row for each version and a column for each question, small enough for `height` if that can still be read.
std::vector<Block> answerTable(const QList<QStringList>& versions, double height);

} // namespace arcwise
