#include "shell/accessibility.h"

#include "views/panels/chart_view.h"
#include "views/panels/comparison_view.h"
#include "views/panels/derivation_view.h"
#include "views/panels/results_strip.h"
#include "views/panels/results_view.h"
#include "views/stage/scene_view.h"

#include <QAccessibleWidget>

namespace arcwise {
namespace {

template <typename View>
class SpokenView : public QAccessibleWidget {
public:
    using QAccessibleWidget::QAccessibleWidget;

    QString text(QAccessible::Text which) const override {
        return which == QAccessible::Description ? static_cast<const View*>(widget())->spokenText()
                                                 : QAccessibleWidget::text(which);
    }
};

template <typename View, QAccessible::Role role>
QAccessibleInterface* spokenViewFor(const QString& /*className*/, QObject* object) {
    auto* view = qobject_cast<View*>(object);
    return view ? new SpokenView<View>(view, role) : nullptr;
}

} // namespace

void installSpokenViews() {
    QAccessible::installFactory(spokenViewFor<ChartView, QAccessible::Chart>);
    QAccessible::installFactory(spokenViewFor<DerivationView, QAccessible::Equation>);
    QAccessible::installFactory(spokenViewFor<ResultsView, QAccessible::StaticText>);
    QAccessible::installFactory(spokenViewFor<ResultsStrip, QAccessible::StaticText>);
    QAccessible::installFactory(spokenViewFor<ComparisonView, QAccessible::StaticText>);
    QAccessible::installFactory(spokenViewFor<SceneView, QAccessible::Canvas>);
}

} // namespace arcwise
