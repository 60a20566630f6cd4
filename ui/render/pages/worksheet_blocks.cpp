#include "render/pages/worksheet_blocks.h"

#include "base/tr.h"
#include "render/captions/captions.h"
#include "render/captions/legend.h"
#include "render/formulas/step_layout.h"
#include "render/text.h"

namespace arcwise {
namespace {

constexpr double kIndent = 108;
constexpr double kColumn = kSheetRight - kIndent;
constexpr double kRuling = 29;

using Blocks = std::vector<Block>;
using SharedViewModel = std::shared_ptr<const ViewModel>;

QColor ink() {
    return sheetLook().theme->ink();
}

/// A block that does not stretch, and stays on the same page as the next one.
Block attachedBlock(double height, const std::function<void(QPainter&, double top)>& paint) {
    return {height, [paint](const PlotPainter& painter, double top, double) { paint(*painter, top); }, 0, true};
}

Block gap(double height, bool keepsWithNext) {
    return {height, [](const PlotPainter&, double, double) {}, 0, keepsWithNext};
}

/// Adds a block for each line, so that a long text can flow on to the next page.
void addProse(Blocks& blocks, const Words& words, const QFont& font, double left = kIndent) {
    const auto prose = std::make_shared<const Prose>(words, font, kSheetRight - left);
    for (int line = 0; line < qRound(prose->height() / prose->lineHeight()); ++line)
        blocks.push_back(attachedBlock(prose->lineHeight(), [=](QPainter& painter, double top) {
            prose->paint(painter, {left, top - line * prose->lineHeight()}, ink(), *sheetLook().theme,
                         {1.0 * line, line + 1.0});
        }));
    blocks.push_back(gap(words.empty() ? 0 : 4, true));
}

Block readingsBlock(const std::vector<Reading>& readings, bool given, const Format& format) {
    const auto paint = [=](QPainter* painter, double top) {
        return paintReadings(painter, {kIndent, top + 2, kColumn, 0}, readings, given, format, sheetLook());
    };
    return attachedBlock(paint(nullptr, 0) + 6, [paint](QPainter& painter, double top) { paint(&painter, top); });
}

Blocks openingBlocks(int number, const ViewModel& viewModel) {
    const Look look = sheetLook();
    Blocks blocks{attachedBlock(0, [=](QPainter& painter, double top) {
        painter.fillRect(QRectF(kSheetLeft, top, 26, 26), ink());
        drawLabel(painter, {kSheetLeft, top, 26, 26}, Qt::AlignHCenter, QString::number(number),
                  look.font(number < 100 ? 15 : 10, QFont::DemiBold), Qt::white);
    })};
    addProse(blocks,
             viewModel.title().isEmpty() ? Words{{.words = viewModel.model->name}}
                                         : shortened(viewModel.words.title, 240),
             look.font(18, QFont::DemiBold));
    addProse(blocks,
             viewModel.question().isEmpty()
                 ? Words{{.words = viewModel.model->isGraph() ? PageTr::tr("Sketch the graph.")
                                                              : PageTr::tr("Sketch the trajectory and the graphs.")}}
                 : viewModel.words.question,
             look.font(16));
    for (qsizetype i = 0; i < std::ssize(viewModel.words.choices); ++i) {
        const ShownOption& option = viewModel.words.choices[i];
        blocks.push_back(attachedBlock(0, [right = option.right](QPainter& painter, double top) {
            painter.setPen(QPen(ink(), 1));
            painter.setBrush(right ? QBrush(ink()) : Qt::NoBrush);
            painter.drawEllipse(QRectF(kIndent + 1, top + 4, 13, 13));
        }));
        Words words{{.words = optionLetter(i) + "  "}};
        words.insert(words.end(), option.words.begin(), option.words.end());
        if (!option.why.empty())
            words.push_back({.words = "  –  "});
        words.insert(words.end(), option.why.begin(), option.why.end());
        addProse(blocks, words, look.font(15), kIndent + 24);
    }
    std::vector<Reading> givens = viewModel.inputs.givens;
    // A key states an unknown among its answers.
    std::erase_if(givens, [&](const Reading& given) {
        return given.value && !given.quantity.id.isEmpty() &&
               std::ranges::count(viewModel.answers.asked, given.quantity.id,
                                  [](const Reading& asked) { return asked.quantity.id; }) > 0;
    });
    for (Reading& given : givens)
        if (given.quantity.label.text() == plainSymbol(given.quantity.symbol))
            given.quantity.label = QString();
    blocks.push_back(readingsBlock(givens, true, viewModel.format));
    return blocks;
}

Block picturesBlock(const SharedViewModel& viewModel, double t, double size) {
    const std::vector<Chart>& charts = viewModel->charts;
    const bool beside = charts.size() <= 2;
    const double rows = beside ? 0 : std::ceil(static_cast<double>(charts.size()) / 3);
    // Titles get rows of their own, so that they take no room from the plots.
    const auto titleRows = [](const ShownStyle& style) {
        return (style.title.empty() ? 0 : 22) + (style.xTitleBelow ? 20 : 0);
    };
    double chartTitles = 0;
    for (const Chart& chart : charts)
        chartTitles = std::max<double>(chartTitles, titleRows(chart.style));
    const double least = 0.8 * size;
    const double added = std::max<double>(titleRows(viewModel->stage.style),
                                          beside ? chartTitles * static_cast<double>(charts.size()) : 0);
    size += added;
    const double row = 150 + chartTitles;
    const double height = std::min(900.0, size + row * rows);
    return {height,
            [=](const PlotPainter& painter, double top, double whole) {
                const double stage = (whole - 6) * size / (size + row * rows);
                const double split = beside && !viewModel->charts.empty() ? 0.6 * kColumn : kColumn;
                paintStage(*painter, {kIndent, top, split, stage}, *viewModel, sheetLook(), {.time = t});
                paintCharts(painter,
                            beside ? QRectF(kIndent + split + 8, top, kColumn - split - 8, stage)
                                   : QRectF(kIndent, top + stage, kColumn, whole - 6 - stage),
                            *viewModel, sheetLook());
            },
            least + added};
}

void addWorking(Blocks& blocks, const SharedViewModel& viewModel) {
    const size_t across = viewModel->working.isSolution() ? 1 : hasOpenStep(viewModel->working.steps) ? 2 : 3;
    const double width = (kColumn + 20) / static_cast<double>(across) - 20;
    const std::vector<StepLayout> steps =
        layoutSteps(viewModel->working.steps, width, viewModel->format, {sheetLook().theme, 0.85});
    for (size_t first = 0; first < steps.size(); first += across) {
        const std::span part = std::span(steps).subspan(first, std::min(across, steps.size() - first));
        blocks.push_back({std::ranges::max_element(part, {}, &StepLayout::height)->height(),
                          [viewModel, width, row = std::vector(part.begin(), part.end())](const PlotPainter& painter,
                                                                                          double top, double) {
                              QPointF at(kIndent, top);
                              for (const StepLayout& step : row) {
                                  step.paint(*painter, at);
                                  step.paintReadings(*painter, at, viewModel->moment(viewModel->playback.duration));
                                  at.rx() += width + 20;
                              }
                          },
                          20});
    }
}

std::vector<Reading> withPartLetters(std::vector<Reading> parts) {
    for (qsizetype i = 0; i < std::ssize(parts); ++i)
        parts[i].quantity.label = partLetter(i, std::ssize(parts)) + parts[i].quantity.label.text();
    return parts;
}

std::vector<Reading> answersOf(const ViewModel& solved) {
    std::vector<Reading> results = !solved.answers.asked.empty() || !solved.words.choices.empty()
                                       ? withPartLetters(solved.answers.asked)
                                       : solved.answers.results;
    std::erase_if(results, [](const Reading& reading) { return !reading.value || !reading.quantity.primary; });
    return results;
}

} // namespace

Look sheetLook() {
    return {.theme = &themeNamed("print"), .plain = true};
}

Blocks headingBlocks(const QString& kind, const QString& title, bool forStudent) {
    const Look look = sheetLook();
    Blocks blocks;
    addProse(blocks, {{.words = kind.toUpper()}}, look.font(13, QFont::DemiBold), kSheetLeft);
    addProse(blocks, title.isEmpty() ? Words{} : shortened({{.words = title}}, 300), look.font(28, QFont::DemiBold),
             kSheetLeft);
    const double height = forStudent ? 62 : 20;
    blocks.push_back(attachedBlock(height, [=](QPainter& painter, double top) {
        painter.fillRect(QRectF(kSheetLeft, top + height - 18, kSheetRight - kSheetLeft, 2.5), ink());
        if (!forStudent)
            return;
        for (const auto& [label, from, to] : {std::tuple{PageTr::tr("Name"), 0, 400},
                                              {PageTr::tr("Class"), 420, 600},
                                              {PageTr::tr("Date"), 620, 860}}) {
            drawText(painter, {kSheetLeft + from, top + 12}, label, look.font(14), ink());
            const double start = from + textSize(label, look.font(14)).width() + 8;
            painter.fillRect(QRectF(kSheetLeft + start, top + 29, to - start, 0.8), ink());
        }
    }));
    return blocks;
}

Blocks questionBlocks(int number, const ViewModel& asked, const ViewModel& solved) {
    Blocks blocks = openingBlocks(number, asked);
    blocks.push_back(picturesBlock(std::make_shared<const ViewModel>(asked), 0, 190));
    blocks.back().keepsWithNext = true;
    // A longer derivation gets more ruled lines, and an answer in words gets two. More are added to fill the page.
    const int lines = asked.answers.asked.empty() ? 2 : std::clamp(lineCount(solved.working.steps) / 3, 3, 6);
    blocks.push_back({lines * kRuling + 4,
                      [](const PlotPainter& painter, double top, double height) {
                          for (int line = 1; line * kRuling < height; ++line)
                              painter->fillRect(QRectF(kIndent, top + line * kRuling, kColumn, 0.7),
                                                sheetLook().theme->rule);
                      },
                      (6 + 2 * lines) * kRuling, true});
    for (const Reading& wanted : withPartLetters(asked.answers.asked))
        blocks.push_back(attachedBlock(32, [wanted, format = asked.format](QPainter& painter, double top) {
            const CaptionBox name({.symbol = wanted.quantity.symbol, .text = wanted.quantity.label}, Hue::Ink, format,
                                  sheetLook());
            name.paint(painter, {kSheetRight - 190 - name.size().width(), top + 12});
            drawText(painter, {kSheetRight - 184, top + 12}, "=", sheetLook().font(14), ink());
            painter.fillRect(QRectF(kSheetRight - 168, top + 30, 168, 1.2), ink());
        }));
    blocks.push_back(gap(22, false));
    return blocks;
}

Blocks keyBlocks(int number, const ViewModel& solved) {
    const auto viewModel = std::make_shared<const ViewModel>(solved);
    const Look look = sheetLook();
    Blocks blocks = openingBlocks(number, solved);
    addProse(blocks, solved.words.answer.empty() ? Words{{.words = PageTr::tr("Answers")}} : solved.words.answer,
             look.font(15, QFont::DemiBold));
    blocks.push_back(readingsBlock(answersOf(solved), false, solved.format));
    if (solved.answers.asked.empty() && solved.words.answer.empty())
        blocks.push_back({paintComparison(nullptr, {}, solved.answers.comparison, solved.format, look),
                          [viewModel, look](const PlotPainter& painter, double top, double) {
                              paintComparison(&*painter, {kIndent, top, kColumn, 0}, viewModel->answers.comparison,
                                              viewModel->format, look);
                          }});
    for (const Finding& finding : solved.answers.findings)
        addProse(blocks, {{.words = finding.text}}, look.font(14));
    blocks.back().keepsWithNext = false;
    blocks.push_back(picturesBlock(viewModel, solved.playback.duration, 230));
    addWorking(blocks, viewModel);
    blocks.push_back(gap(20, false));
    return blocks;
}

QString shortAnswer(const ViewModel& solved) {
    QStringList parts;
    for (qsizetype i = 0; i < std::ssize(solved.words.choices); ++i)
        if (solved.words.choices[i].right)
            parts << optionLetter(i);
    for (const Reading& answer : answersOf(solved)) {
        const Quantity& quantity = answer.quantity;
        QStringList values{answer.text(solved.format)};
        for (size_t i = 1; i < solved.answers.solutions.size() && solved.answers.solutions[i].has(quantity.id); ++i)
            values << solved.format.fitted(solved.answers.solutions[i].value(quantity.id), quantity.unit);
        values.removeDuplicates();
        // Plain text has no subscripts, so a symbol that needs one is replaced by the quantity's label.
        const QString symbol = plainSymbol(solved.format.letter(quantity.symbol));
        const QString letter =
            solved.answers.asked.size() > 1 ? quantity.label.text().section(u' ', 0, 0) + u' ' : QString();
        // A label may be wider than the column, and must then break between words rather than inside the number.
        parts << (symbol.contains(u'_') ? quantity.label.text() + " = "
                                        : QString(letter + symbol + " = ").replace(u' ', QChar::Nbsp)) +
                     values.join(", ").replace(u' ', QChar::Nbsp).replace(QChar::Nbsp + QString("≈"), " ≈");
    }
    return parts.isEmpty() ? plainText(shortened(solved.words.answer, 80))
                           : parts.mid(0, solved.answers.asked.empty() ? 3 : kMostAsks + 1).join("; ");
}

Blocks answerTable(const QList<QStringList>& versions, double height) {
    constexpr double first = 70;
    constexpr qsizetype mostColumns = 8;
    const qsizetype count = versions.at(0).size();
    const qsizetype tables = (count + mostColumns - 1) / mostColumns;
    const qsizetype columns = (count + tables - 1) / tables;
    const double width = (kSheetRight - kSheetLeft - first) / static_cast<double>(columns);
    Blocks blocks;
    for (int size = 14; size >= 7; --size) {
        blocks.clear();
        double total = 0;
        for (qsizetype from = 0; from < count; from += columns)
            for (qsizetype row = -1; row < versions.size(); ++row) {
                const QFont font = sheetLook().font(size, row < 0 ? QFont::DemiBold : QFont::Normal);
                QStringList cells{row < 0 ? PageTr::tr("Version") : QString::number(row + 1)};
                double tallest = 0;
                for (qsizetype i = from; i < std::min(count, from + columns); ++i) {
                    cells << (row < 0 ? QString::number(i + 1) : versions[row][i]);
                    tallest = std::max(tallest, textSize(cells.last(), font, width - 8).height());
                }
                const double rowHeight = std::max(1.4 * size, tallest) + size / 2.0;
                blocks.push_back(attachedBlock(rowHeight, [=](QPainter& painter, double top) {
                    for (qsizetype i = 0; i < cells.size(); ++i) {
                        const double left =
                            i == 0 ? kSheetLeft : kSheetLeft + first + width * static_cast<double>(i - 1);
                        drawText(painter, {left, top + size / 4.0}, cells[i], font, ink(), i == 0 ? first : width - 8);
                    }
                    painter.fillRect(
                        QRectF(kSheetLeft, top + rowHeight - 1, kSheetRight - kSheetLeft, row < 0 ? 1.2 : 0.5), ink());
                }));
                total += rowHeight;
            }
        if (total <= height)
            break;
    }
    blocks.push_back(gap(26, false));
    return blocks;
}

} // namespace arcwise
