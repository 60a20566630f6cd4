#include "render/pages/worksheet.h"

#include "base/files.h"
#include "base/tr.h"
#include "lesson/question/proofreading.h"
#include "lesson/question/versions.h"
#include "render/pages/worksheet_blocks.h"
#include "render/text.h"

#include <QDir>
#include <QFileInfo>

namespace arcwise {
namespace {

constexpr double kTopMargin = 62;
constexpr double kFootMargin = 70;

void paintSheet(const PlotPainter& painter, const Sheet& sheet, const QString& footer, int number, double height) {
    const Look look = sheetLook();
    double top = kTopMargin;
    for (const Block& block : sheet.blocks)
        block.paint(painter, std::exchange(top, top + block.height), block.height);
    const QRectF foot(kSheetLeft, kTopMargin + height + 10, kSheetRight - kSheetLeft, 20);
    drawLabel(*painter, foot.adjusted(0, 0, -60, 0), Qt::AlignLeft, footer, look.font(12), look.theme->muted());
    drawLabel(*painter, foot, Qt::AlignRight, QString::number(number), look.font(12), look.theme->muted());
}

void addPages(std::vector<WorksheetPage>& pages, const std::vector<Block>& blocks, const QString& footer,
              double height) {
    int number = 0;
    for (const Sheet& sheet : flowBlocks(blocks, height)) {
        const Page page = [=, pageNumber = ++number](const PlotPainter& painter, QSizeF size) {
            painter->save();
            painter->scale(size.width() / kSheetWidth, size.width() / kSheetWidth);
            paintSheet(painter, sheet, footer, pageNumber, height);
            painter->restore();
        };
        pages.push_back({page, sheet.filled});
    }
}

Expected<QByteArray> encodeSheets(const Lesson& lesson, const WorksheetOptions& options, bool key,
                                  const Progress& progress) {
    const Expected<std::vector<WorksheetPage>> pages =
        worksheetPages(lesson, options, key, [&](double share) { return progress(share / 2); });
    if (!pages)
        return pages.problem();
    std::vector<Page> painters;
    for (const WorksheetPage& page : *pages)
        painters.push_back(page.paint);
    return encodePdfPages(painters, QPageSize(options.paper), 300, lesson.title,
                          [&](double share) { return progress(0.5 + 0.5 * share); });
}

} // namespace

QStringList worksheetWarnings(const Lesson& lesson, int versions, std::uint64_t seed) {
    QStringList warnings = answersGivenAway(lesson);
    if (const int made = static_cast<int>(versionsOf(lesson, std::min(versions, kMostVersions), seed).size());
        made < versions && versions <= kMostVersions)
        warnings << fewerVersionsNotice(lesson, made);
    return warnings;
}

Expected<std::pair<ViewModel, ViewModel>> askedAndSolved(const Slide& slide, const Format& format) {
    Slide asked = slide.asksFirst() ? slide : withAllHidden(slide);
    asked.display.hidden << RevealItem{RevealItem::Kind::Results}.key();
    asked.display.hidden.removeDuplicates();
    const Expected<SolvedSlide> solved = solveSlide(Effort::All, asked, format);
    if (!solved)
        return solved.problem();
    const ViewModel blank = filterSlideAfter(asked, *solved, format, 0);
    ViewModel filled = filterSlideAfter(asked, *solved, format, kRevealAll);
    if (!blank.stage.notToScale)
        filled.stage.extent = blank.stage.extent;
    if (filled.beside)
        filled.beside->stage.extent = blank.beside->stage.extent;
    return std::pair(blank, filled);
}

Expected<std::vector<WorksheetPage>> worksheetPages(const Lesson& lesson, const WorksheetOptions& options, bool key,
                                                    const Progress& progress) {
    const QSizeF paper = QPageSize(options.paper).size(QPageSize::Millimeter);
    const double height = kSheetWidth * paper.height() / paper.width() - kTopMargin - kFootMargin;
    const QString title = lesson.title.isEmpty() ? lesson.slides[0].model().name.text() : lesson.title;
    const QString kind = key ? PageTr::tr("Answer key") : PageTr::tr("Worksheet");
    Format format = options.format;
    format.style = lesson.style;
    std::vector<WorksheetPage> pages;
    std::vector<Block> blocks;
    QList<QStringList> answers;
    const std::vector<Lesson> versions = versionsOf(lesson, options.variants, options.seed);
    const int count = static_cast<int>(versions.size());
    for (int variant = 0; variant < count; ++variant) {
        const QString heading = count > 1 ? kind + "  ·  " + PageTr::tr("Version %1").arg(variant + 1) : kind;
        if (!key || count > 1)
            std::ranges::move(headingBlocks(heading, key ? QString() : title, !key), std::back_inserter(blocks));
        const QList<Slide>& slides = versions[variant].slides;
        answers.emplace_back();
        for (int i = 0; i < slides.size(); ++i) {
            if (progress && !progress((variant + i / static_cast<double>(slides.size())) / count))
                return unmet(PageTr::tr("The export was cancelled."));
            const Expected<std::pair<ViewModel, ViewModel>> both = askedAndSolved(slides[i], format);
            if (!both)
                return both.problem();
            std::ranges::move(key ? keyBlocks(i + 1, both->second) : questionBlocks(i + 1, both->first, both->second),
                              std::back_inserter(blocks));
            answers.last() << shortAnswer(both->second);
        }
        // Each version is handed out separately, so it starts a new page. The key is one continuous document.
        if (!key)
            addPages(pages, std::exchange(blocks, {}), title + "  ·  " + heading, height);
    }
    if (key) {
        std::vector<Block> whole = headingBlocks(kind, title, false);
        std::ranges::move(answerTable(answers, height - 160), std::back_inserter(whole));
        std::ranges::move(blocks, std::back_inserter(whole));
        addPages(pages, whole, title + "  ·  " + kind, height);
    }
    return pages;
}

Failure exportWorksheet(const Lesson& lesson, const WorksheetOptions& options, const QString& path,
                        const QString& keyPath, const Progress& progress) {
    if (options.variants < 1 || options.variants > kMostVersions)
        return invalid(PageTr::tr("variants: the number of versions must be from 1 to %1.").arg(kMostVersions));
    if (Failure failure = checkWords(lesson))
        return failure;
    const QStringList paths = keyPath.isEmpty() ? QStringList{path} : QStringList{path, keyPath};
    if (!keyPath.isEmpty() && isSameFile(path, keyPath))
        return invalid(PageTr::tr("The worksheet and its answer key need different file names."));
    for (const QString& each : paths) {
        if (!each.endsWith(".pdf", Qt::CaseInsensitive))
            return invalid(PageTr::tr("“%1”: a worksheet is a PDF, so its name must end in .pdf.").arg(each));
        if (!QFileInfo(each).dir().exists())
            return writeFile(each, {});
    }
    std::vector<FileContent> files;
    for (const QString& each : paths) {
        const auto report = [&](double share) {
            return !progress ||
                   progress((static_cast<double>(files.size()) + share) / static_cast<double>(paths.size()));
        };
        const Expected<QByteArray> bytes = encodeSheets(lesson, options, !files.empty(), report);
        if (!bytes)
            return bytes.problem();
        files.push_back({each, *bytes});
    }
    return writeFiles(files);
}

} // namespace arcwise
