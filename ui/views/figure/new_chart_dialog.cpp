// The dialog that plots any quantities against any other.
#include "base/tr.h"
#include "lesson/slide/edits.h"
#include "views/controls/widgets.h"
#include "views/figure/figure_editing.h"
#include "views/figure/form_dialog.h"

#include <QCheckBox>
#include <QFormLayout>

namespace arcwise {

void addChart(Workspace& workspace, QWidget* parent) {
    const SharedModel model = workspace.viewModel().model;
    const std::vector<Channel> channels = plottableChannels(*model);
    QStringList names;
    for (const Channel& channel : channels)
        names << channel.label;
    auto* dialog = new FormDialog(WindowTr::tr("New chart"), parent);
    auto* form = new QFormLayout;
    QComboBox* vertical = listOf(names, std::max(1, indexOf(channels, Role::VelocityY)));
    QComboBox* horizontal = listOf(names, std::max(0, indexOf(channels, Role::Time)));
    form->addRow(WindowTr::tr("Vertical axis"), named(vertical, "vertical", WindowTr::tr("Vertical axis")));
    form->addRow(WindowTr::tr("Horizontal axis"), named(horizontal, "horizontal", WindowTr::tr("Horizontal axis")));
    auto* others = new QVBoxLayout;
    auto* othersLabel = new QLabel(WindowTr::tr("Also plot"), dialog);
    form->addRow(othersLabel, others);
    QList<QCheckBox*> boxes;
    for (qsizetype i = 0; i < names.size(); ++i)
        others->addWidget(
            boxes.emplace_back(named(new QCheckBox(menuText(names[i]), dialog), channels[i].id, names[i])));

    // Only quantities with one unit can share an axis.
    const auto offerOthers = [=] {
        const int chosen = vertical->currentIndex();
        for (int i = 0; i < boxes.size(); ++i)
            boxes[i]->setHidden(i == chosen || channels[i].unit != channels[chosen].unit);
        othersLabel->setHidden(std::ranges::all_of(boxes, &QWidget::isHidden));
    };
    QObject::connect(vertical, &QComboBox::currentIndexChanged, dialog, offerOthers);
    offerOthers();
    dialog->run(form, vertical, [=, &workspace]() -> Failure {
        QStringList plotted;
        for (int i = 0; i < boxes.size(); ++i)
            if (i == vertical->currentIndex() || (boxes[i]->isChecked() && !boxes[i]->isHidden()))
                plotted << channels[i].id;
        const QString id = chartIdFor(plotted, channels[horizontal->currentIndex()].id, *model);
        if (const Expected<ChartKind> chart = readChartKind(id, *model); !chart)
            return chart.problem();
        return workspace.document.edit(WindowTr::tr("New chart"),
                                       [&](Slide& slide) { setListed(slide.display.charts, id, true); });
    });
}

} // namespace arcwise
