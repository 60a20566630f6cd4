#include "render/pages/worksheet.h"

#include "core/files.h"
#include "core/tr.h"
#include "lesson/variants.h"
#include "render/captions.h"
#include "render/formulas/step_layout.h"
#include "render/text.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QPdfWriter>

namespace arcwise {
namespace {

/// Flows questions down the pages of a PDF. It works in a page 1,000 units wide.
class SheetWriter {
public:
    SheetWriter(QPdfWriter& pdf, bool key)
        : m_pdf(pdf), m_painter(pdf), m_key(key), m_bottom(kWidth * pdf.height() / pdf.width() - 78) {
        m_painter->scale(pdf.width() / kWidth, pdf.width() / kWidth);
    }

    void beginVariant(const Lesson& lesson, const QString& version) {
        const QString title = lesson.title.isEmpty() ? lesson.slides[0].model().name : lesson.title;
        QStringList kind{m_key ? PageTr::tr("Answer key") : PageTr::tr("Worksheet")};
        if (!version.isEmpty())
            kind << version;
        m_footer = title + "  ·  " + kind.join("  ·  ");
        m_page = 0;
        newPage();
        addText(kind.join("  ·  ").toUpper(), m_look.font(13, QFont::DemiBold), kLeft);
        addText(title, m_look.font(30, QFont::DemiBold), kLeft);
        m_y += 8;
        if (!m_key) {
            m_y += 14;
            for (const auto& [label, from, to] : {std::tuple{PageTr::tr("Name"), 0, 400},
                                                  {PageTr::tr("Class"), 420, 600},
                                                  {PageTr::tr("Date"), 620, 860}}) {
                drawText(*m_painter, {kLeft + from, m_y}, label, m_look.font(14), ink());
                const double start = from + textSize(label, m_look.font(14)).width() + 8;
                m_painter->fillRect(QRectF(kLeft + start, m_y + 17, to - start, 0.8), ink());
            }
            m_y += 32;
        }
        m_painter->fillRect(QRectF(kLeft, m_y, kRight - kLeft, 2.5), ink());
        m_y += 20;
    }

    void addQuestion(int number, const Exhibit& exhibit) {
        const QRectF column(kIndent, 0, kRight - kIndent, 0);
        const QString question =
            exhibit.question.isEmpty() ? PageTr::tr("Sketch the path and the graphs.") : exhibit.question;
        const double givens = paintReadings(nullptr, column, exhibit.givens, true, exhibit.format, m_look);
        const bool beside = exhibit.charts.size() <= 2;
        const double stage = beside ? 340 : 260;
        const double charts = beside ? 0 : 190 * std::ceil(static_cast<double>(exhibit.charts.size()) / 3);
        need(34 + std::min(kMostText, textSize(question, m_look.font(16), column.width()).height()) + givens + stage +
             charts + (m_key ? 30 : 100));
        m_painter->fillRect(QRectF(kLeft, m_y, 26, 26), ink());
        drawLabel(*m_painter, {kLeft, m_y, 26, 26}, Qt::AlignHCenter, QString::number(number),
                  m_look.font(number < 100 ? 15 : 10, QFont::DemiBold), Qt::white);
        drawLabel(*m_painter, {kIndent, m_y, column.width(), 26}, Qt::AlignLeft,
                  exhibit.title.isEmpty() ? exhibit.model->name : exhibit.title, m_look.font(18, QFont::DemiBold),
                  ink());
        m_y += 32;
        addText(question, m_look.font(16), kIndent);
        need(givens + stage + charts + (m_key ? 30 : 100));
        m_y += paintReadings(&*m_painter, column.translated(0, m_y + 2), exhibit.givens, true, exhibit.format, m_look) +
               10;
        const double split = beside && !exhibit.charts.empty() ? 0.58 * column.width() : column.width();
        paintStage(*m_painter, {kIndent, m_y, split, stage}, exhibit, m_look, {.time = m_key ? exhibit.timeline : 0});
        paintCharts(m_painter,
                    beside ? QRectF(kIndent + split + 8, m_y, column.width() - split - 8, stage)
                           : QRectF(kIndent, m_y + stage, column.width(), charts),
                    exhibit, m_look);
        m_y += stage + charts + 6;
        if (m_key)
            addAnswers(exhibit, column);
        for (int line = 0; !m_key && line < 3; ++line)
            m_painter->fillRect(QRectF(kIndent, m_y += 29, column.width(), 0.7), m_look.theme->rule);
        m_y += 26;
    }

private:
    static constexpr double kWidth = 1000;
    static constexpr double kLeft = 70;
    static constexpr double kIndent = 108;
    static constexpr double kRight = 930;
    /// A question up to this height stays on one page with its pictures. A longer one flows on.
    static constexpr double kMostText = 440;

    QColor ink() const { return m_look.theme->ink(); }

    void newPage() {
        if (std::exchange(m_begun, true))
            m_pdf.newPage();
        m_y = 62;
        drawLabel(*m_painter, {kLeft, m_bottom + 16, kRight - kLeft - 60, 20}, Qt::AlignLeft, m_footer, m_look.font(12),
                  m_look.theme->muted());
        drawLabel(*m_painter, {kLeft, m_bottom + 16, kRight - kLeft, 20}, Qt::AlignRight, QString::number(++m_page),
                  m_look.font(12), m_look.theme->muted());
    }

    void need(double height) {
        if (m_y + height > m_bottom && m_y > 62)
            newPage();
    }

    void addText(const QString& text, const QFont& font, double left) {
        for (const QString& line : wrappedLines(text, font, kRight - left)) {
            const double height = textSize(" ", font).height();
            need(height);
            drawText(*m_painter, {left, m_y}, line, font, ink());
            m_y += height;
        }
        m_y += 4;
    }

    void addAnswers(const Exhibit& exhibit, const QRectF& column) {
        std::vector<Reading> results = exhibit.results;
        std::erase_if(results, [](const Reading& reading) { return !reading.value || !reading.quantity.primary; });
        need(paintReadings(nullptr, column, results, false, exhibit.format, m_look) + 30);
        addText(PageTr::tr("Answers"), m_look.font(14, QFont::DemiBold), kIndent);
        m_y += paintReadings(&*m_painter, column.translated(0, m_y), results, false, exhibit.format, m_look);
        need(paintComparison(nullptr, column, exhibit.comparison, exhibit.format, m_look));
        m_y += paintComparison(&*m_painter, column.translated(0, m_y + 2), exhibit.comparison, exhibit.format, m_look);
        for (const Finding& finding : exhibit.findings) {
            need(44);
            addText(finding.text, m_look.font(14), kIndent);
        }
        m_y += 12;
        const size_t across = hasOpenStep(exhibit.derivation) ? 2 : 3;
        const double width = (column.width() + 20) / static_cast<double>(across) - 20;
        const std::vector<StepLayout> steps =
            layoutSteps(exhibit.derivation, width, exhibit.format, {m_look.theme, 0.8});
        for (size_t first = 0; first < steps.size(); first += across) {
            const std::span row = std::span(steps).subspan(first, std::min(across, steps.size() - first));
            const double height = std::ranges::max_element(row, {}, &StepLayout::height)->height();
            need(height);
            QPointF at(kIndent, m_y);
            for (const StepLayout& step : row) {
                step.paint(*m_painter, at);
                step.paintReadings(*m_painter, at, exhibit.moment(exhibit.timeline));
                at.rx() += width + 20;
            }
            m_y += height;
        }
    }

    QPdfWriter& m_pdf;
    PlotPainter m_painter;
    bool m_key;
    double m_bottom;
    Look m_look{.theme = &themeNamed("print"), .plain = true};
    QString m_footer;
    bool m_begun = false;
    int m_page = 0;
    double m_y = 0;
};

Expected<QByteArray> encodeSheets(const Lesson& lesson, const WorksheetOptions& options, bool key,
                                  const Progress& progress) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator("Arcwise");
    pdf.setTitle(lesson.title);
    pdf.setResolution(300);
    pdf.setPageLayout({QPageSize(options.paper), QPageLayout::Portrait, {}});
    {
        SheetWriter writer(pdf, key);
        Format format = options.format;
        format.manner = lesson.manner;
        for (int variant = 0; variant < options.variants; ++variant) {
            const Lesson varied = variantOf(lesson, variant, options.seed);
            writer.beginVariant(varied, options.variants > 1 ? PageTr::tr("Version %1").arg(variant + 1) : QString());
            for (int i = 0; i < varied.slides.size(); ++i) {
                if (!progress((variant + i / static_cast<double>(varied.slides.size())) / options.variants))
                    return unmet(PageTr::tr("The export was cancelled."));
                const Expected<Exhibit> exhibit = worksheetExhibit(varied.slides[i], format, key);
                if (!exhibit)
                    return exhibit.problem();
                writer.addQuestion(i + 1, *exhibit);
            }
        }
    }
    return buffer.data();
}

} // namespace

Expected<Exhibit> worksheetExhibit(const Slide& slide, const Format& format, bool key) {
    Slide asked = slide.revealOrder().isEmpty() ? blanked(slide) : slide;
    asked.hidden << RevealItem{RevealItem::Kind::Results}.key();
    asked.hidden.removeDuplicates();
    const Expected<SolvedSlide> solved = solveSlideAndFit(asked, format);
    if (!solved)
        return solved.problem();
    Exhibit blank = exhibitOf(asked, *solved, format, 0);
    if (!key)
        return blank;
    Exhibit filled = exhibitOf(asked, *solved, format, kRevealAll);
    filled.extent = blank.extent;
    if (filled.beside)
        filled.beside->extent = blank.beside->extent;
    return filled;
}

Failure exportWorksheet(const Lesson& lesson, const WorksheetOptions& options, const QString& path,
                        const QString& keyPath, const Progress& progress) {
    if (options.variants < 1 || options.variants > kMostVariants)
        return invalid(PageTr::tr("variants: it must be from 1 to %1.").arg(kMostVariants));
    const QStringList paths = keyPath.isEmpty() ? QStringList{path} : QStringList{path, keyPath};
    if (!keyPath.isEmpty() && isSameFile(path, keyPath))
        return invalid(PageTr::tr("The worksheet and its key need different file names."));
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
