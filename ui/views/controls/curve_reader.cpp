#include "views/controls/curve_reader.h"

#include "base/tr.h"
#include "formula/speech.h"
#include "lesson/filter/description.h"
#include "platform/sound.h"
#include "platform/spoken.h"
#include "scene/curve_sound.h"

#include <QWidget>

namespace arcwise {
namespace {

constexpr int kReadSamples = 400;

/// The samples also lie on each side of a bounce, so that it is heard.
ReadCurve curveOverTime(const Quantity& x, const Quantity& y, const std::function<Sample(double)>& at,
                        const ViewModel& viewModel) {
    const double duration = viewModel.playback.duration;
    ReadCurve curve{x, y, {}, at};
    for (int i = 0; i <= kReadSamples; ++i)
        curve.samples.push_back(at(duration * i / kReadSamples));
    for (const double t : viewModel.stage.run ? viewModel.stage.run->motion.breaks : std::vector<double>{})
        if (const int index = qRound(t / duration * kReadSamples); index > 1 && index < kReadSamples) {
            curve.samples[index - 1] = at(t * (1 - 1e-9));
            curve.samples[index] = at(t);
        }
    return curve;
}

QString landmarkName(Landmark::Kind kind) {
    //: The points of a curve. A root is where it meets the horizontal axis
    const std::array names{WindowTr::tr("Root"), WindowTr::tr("Maximum"), WindowTr::tr("Minimum"),
                           WindowTr::tr("Sudden change")};
    return names.at(static_cast<size_t>(kind));
}

} // namespace

std::vector<ReadCurve> curvesOfCharts(const ViewModel& viewModel) {
    std::vector<ReadCurve> curves;
    for (const Chart& chart : viewModel.charts)
        for (const Series& series : chart.series) {
            if (series.samples.size() < 2 || (series.style == Series::Style::Other && chart.followsMotion()))
                continue;
            const auto againstTime = [valueAt = series.valueAt](double t) { return Sample{t, valueAt(t)}; };
            curves.push_back(series.pointAt ? curveOverTime(chart.x, series.quantity, series.pointAt, viewModel)
                             : series.valueAt && chart.timed()
                                 ? curveOverTime(chart.x, series.quantity, againstTime, viewModel)
                                 : ReadCurve{chart.x, series.quantity, series.samples});
        }
    return curves;
}

std::vector<ReadCurve> curvesOfStage(const ViewModel& viewModel) {
    const StageViewModel& stage = viewModel.stage;
    const auto [x, y] = stageAxes(viewModel);
    std::vector<ReadCurve> functions;
    for (const GraphedCurve& curve : graphedCurves(viewModel))
        functions.push_back({x, y, curve.samples});
    if (viewModel.model->isGraph() || stage.notToScale || stage.path.size() < 2)
        return functions;
    if (!stage.run)
        return {ReadCurve{x, y, samplesOfPath(stage.path)}};
    const auto positionAt = [run = stage.run](double t) { return run->motion.at(t).position; };
    ReadCurve curve =
        curveOverTime(x, y, [=](double t) { return Sample{positionAt(t).x, positionAt(t).y}; }, viewModel);
    if (viewModel.model->spatial)
        curve.z = [=](double t) { return positionAt(t).z; };
    return {curve};
}

CurveReader::CurveReader(Workspace& workspace, QWidget& view, Curves curves)
    : m_workspace(workspace), m_view(view), m_curves(curves) {
    m_sounding.setInterval(30);
    m_sounding.callOnTimeout([this] {
        const double share = static_cast<double>(m_heard.elapsed()) / (1000 * kSoundSeconds);
        m_workspace.playhead.seek(std::min(1.0, share) * m_workspace.playhead.timeline());
        if (share >= 1)
            m_sounding.stop();
    });
}

std::optional<ReadCurve> CurveReader::current() const {
    const std::vector<ReadCurve> curves = m_curves(m_workspace.viewModel());
    return curves.empty() ? std::nullopt : std::optional(curves[std::min<size_t>(m_chosen, curves.size() - 1)]);
}

bool CurveReader::takes(const QKeyEvent& event) const {
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
           QList<int>{Qt::Key_L, Qt::Key_N, Qt::Key_Comma, Qt::Key_Period}.contains(event.key()) && current();
}

bool CurveReader::press(const QKeyEvent& event) {
    if (!takes(event))
        return false;
    if (event.key() == Qt::Key_L)
        listen();
    else if (event.key() == Qt::Key_N)
        jump(event.modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    else
        step(event.key() == Qt::Key_Comma ? -1 : 1);
    return true;
}

QString CurveReader::help() const {
    return current() ? WindowTr::tr("Press L to listen to the curve, comma and full stop to step along it, and N for "
                                    "its next root or turning point.")
                     : QString();
}

QString CurveReader::valuesAt(const ReadCurve& curve, Sample point) const {
    const ViewModel& viewModel = m_workspace.viewModel();
    if (!std::isfinite(point.y))
        return WindowTr::tr("No value");
    if (!viewModel.hides(RevealItem::Kind::Results)) {
        const QString z =
            curve.z ? ", z = " + viewModel.format.fitted(curve.z(m_workspace.playhead.time()), Unit::Metre) : QString();
        return speechOf({{.words = describePoint(point, curve.x, curve.y, viewModel.format) + z}});
    }
    // Only what a sighted student could read from the axes.
    const Box bounds = boundsOfSamples(curve.samples);
    const auto coarse = [](double value, const Interval& range) {
        const double step = niceCeiling(std::max({range.span(), std::abs(value), 1e-9}) / 40);
        return std::round(value / step) * step;
    };
    Format rough = viewModel.format;
    rough.digits = 2;
    const QString values =
        describePoint({coarse(point.x, bounds.x), coarse(point.y, bounds.y)}, curve.x, curve.y, rough);
    return speechOf({{.words = WindowTr::tr("Read roughly from the axes: %1").arg(values)}});
}

double CurveReader::place(const ReadCurve& curve) const {
    const Playhead& playhead = m_workspace.playhead;
    return curve.at && playhead.timeline() > 0 ? playhead.time() / playhead.timeline() * kReadSamples : m_index;
}

void CurveReader::moveTo(const ReadCurve& curve, double index) {
    m_index = std::clamp<double>(index, 0, static_cast<double>(curve.samples.size() - 1));
    m_workspace.playhead.pause();
    if (curve.at)
        m_workspace.playhead.seek(m_index / kReadSamples * m_workspace.playhead.timeline());
}

void CurveReader::step(int direction) {
    const std::optional<ReadCurve> curve = current();
    if (!curve || curve->at)
        m_workspace.playhead.step(direction);
    else
        moveTo(*curve, std::round(m_index) + direction * std::ceil(static_cast<double>(curve->samples.size()) / 40));
    if (curve)
        announce(m_view, valuesAt(*curve, curve->at ? curve->at(m_workspace.playhead.time())
                                                    : curve->samples[static_cast<size_t>(m_index)]));
}

void CurveReader::jump(int direction) {
    const ReadCurve curve = current().value();
    std::vector<Landmark> landmarks = landmarksOf(curve.samples);
    if (direction < 0)
        std::ranges::reverse(landmarks);
    const double here = place(curve);
    auto next =
        std::ranges::find_if(landmarks, [&](const Landmark& each) { return direction * (each.index - here) > 1e-3; });
    if (landmarks.empty())
        return announce(m_view, WindowTr::tr("This curve has no root or turning point."));
    next = next == landmarks.end() ? landmarks.begin() : next;
    moveTo(curve, next->index);
    announce(m_view, landmarkName(next->kind) + ": " + valuesAt(curve, next->at));
}

void CurveReader::choose(int direction) {
    const auto count = static_cast<int>(m_curves(m_workspace.viewModel()).size());
    if (count == 0)
        return;
    m_chosen = (std::min(m_chosen, count - 1) + direction + count) % count;
    m_index = 0;
    const ReadCurve curve = current().value();
    announce(m_view, Tr::tr("%1 against %2").arg(curve.y.label, curve.x.label));
}

void CurveReader::listen() {
    const std::optional<ReadCurve> curve = current();
    const bool isSounding = m_heard.isValid() && static_cast<double>(m_heard.elapsed()) < 1000 * kSoundSeconds;
    m_sounding.stop();
    m_heard.invalidate();
    if (isSounding || !curve)
        return stopSound();
    if (const Failure failure = playSound(soundOf(curve->samples), kSoundRate))
        return m_workspace.report(failure);
    m_workspace.playhead.pause();
    m_heard.start();
    if (curve->at)
        m_sounding.start();
}

} // namespace arcwise
