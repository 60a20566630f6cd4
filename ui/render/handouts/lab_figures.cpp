#include "render/handouts/lab_figures.h"

#include "lab/lab_charts.h"
#include "render/charts/chart_plot.h"
#include <QRegularExpression>
#include <QtMath>

namespace arcwise {

QStringList labCellTexts(const LabColumn& column, const Format& format) {
    std::vector<double> sizes;
    Interval range;
    for (const double value : column.values)
        if (!std::isnan(value)) {
            sizes.push_back(std::abs(value));
            range.include(value);
        }
    std::ranges::sort(sizes);
    const double largest = sizes.empty() ? 0 : sizes.back();
    // Neither one huge value nor a large offset may take the figures from the rest.
    double size = largest;
    for (const double other : {sizes.empty() ? 0 : 10 * sizes[sizes.size() / 2], 3 * range.span()})
        size = other > 1e-6 * largest ? std::min(size, other) : size;
    const int places = size > 0 ? std::max(3 - qFloor(std::log10(size)), size < 100 ? 3 : 0) : 0;
    const Format plain{.digits = 4, .decimalPoint = format.decimalPoint};
    QStringList texts;
    for (const double value : column.values)
        if (std::isnan(value))
            texts << "–";
        else if (largest >= 1e7 || places > 8)
            texts << plain.number(value);
        else
            texts << QString::number(std::abs(value) < 0.5 * std::pow(10.0, -places) ? 0 : value, 'f', places)
                         .replace(u'.', format.decimalPoint)
                         .replace(u'-', u'−');
    return texts;
}

QStringList fitLines(const LabAnalysis& analysis, const Format& format) {
    if (!analysis.fit)
        return {};
    const bool isParabola = analysis.fit->terms.size() == 3;
    static const QRegularExpression word(R"(^[\pL_]+$)");
    const QString x = analysis.x.name.contains(word) || (!isParabola && analysis.x.name.size() == 2)
                          ? analysis.x.name
                          : u'(' + analysis.x.name + u')';
    const QStringList letters = isParabola ? QStringList{"a", "b", "c"} : QStringList{"m", "c"};
    const QStringList names = isParabola ? letters : QStringList{PageTr::tr("Gradient m"), PageTr::tr("Intercept c")};
    QStringList terms;
    QStringList lines;
    for (const Regression::Term& term : analysis.fit->terms) {
        terms << letters.at(lines.size()) + (term.power > 0 ? u' ' + x : "") + (term.power == 2 ? "²" : "");
        lines << names.at(lines.size()) + " = " +
                     uncertainText(term.value, term.error, analysis.unitOf(term).text(), format);
    }
    lines.prepend(analysis.y.name + " = " + terms.join(" + "));
    return lines;
}

QString labGraphName(const LabAnalysis& analysis) {
    return PageTr::tr("Graph of %1 against %2").arg(analysis.y.name, analysis.x.name);
}

QString describeLabGraphs(const LabAnalysis& analysis, const Format& format) {
    std::vector<Sample> points;
    for (const LabAnalysis::Point& point : analysis.points)
        if (point.counts)
            points.push_back(point.at);
    const auto listed = [&](const QString& heading, const std::function<double(Sample)>& valueOf) {
        QStringList values;
        for (size_t i = 0; i < points.size(); i += 1 + points.size() / 16)
            values << format.number(valueOf(points[i]));
        return heading + ": " + values.join("; ");
    };
    QStringList lines{listed(analysis.x.heading(), &Sample::x), listed(analysis.y.heading(), &Sample::y)};
    if (analysis.fit)
        lines << listed(Tr::tr("Residual"), [&](Sample point) { return point.y - analysis.fit->valueAt(point.x); });
    return (lines + fitLines(analysis, format)).join(u'\n');
}

void paintLabGraphs(const PlotPainter& painter, const QRectF& rect, const LabAnalysis& analysis, const Format& format,
                    const Look& look) {
    QRectF graph = rect;
    QRectF residuals = rect;
    if (const double height = std::max(0.34 * rect.height(), look.px(120));
        analysis.fit && height < rect.height() / 2) {
        graph.setBottom(rect.bottom() - height);
        residuals.setTop(graph.bottom());
    } else if (analysis.fit) {
        graph.setRight(rect.center().x());
        residuals.setLeft(graph.right());
    }
    ChartPlot plot;
    plot.paint(painter, graph, {labGraph(analysis)}, format, look);
    if (analysis.fit)
        plot.paint(painter, residuals, {labResiduals(analysis)}, format, look);
}

} // namespace arcwise
