// The blocks from which a worksheet and its answer key are assembled.
#pragma once

#include "render/pages/sheets.h"

namespace arcwise {

inline constexpr double kSheetLeft = 70;
inline constexpr double kSheetRight = 930;

/// In black and white, on graph paper.
Look sheetLook();
/// `kind` is, for example, "Worksheet". `forStudent` adds lines for the name, class and date.
std::vector<Block> headingBlocks(const QString& kind, const QString& title, bool forStudent);
/// `solved` is the same slide fully revealed. The length of its derivation sets the space left for working.
std::vector<Block> questionBlocks(int number, const ViewModel& asked, const ViewModel& solved);
std::vector<Block> keyBlocks(int number, const ViewModel& solved);
/// A question's answer in brief, for the answer table.
QString shortAnswer(const ViewModel& solved);
/// A table with a row for each version and a column for each question. The font shrinks, within limits, to fit
/// `height`.
std::vector<Block> answerTable(const QList<QStringList>& versions, double height);

} // namespace arcwise
