// The controls that draw a textbook's diagram on the trajectory.
#include "base/tr.h"
#include "lesson/diagram/annotation_marks.h"
#include "lesson/features/additions.h"
#include "lesson/features/target.h"
#include "lesson/slide/edits.h"
#include "model/wall.h"
#include "tools/diagram_controls.h"
#include "views/controls/widgets.h"

namespace arcwise {
namespace {

void addLaunchItem(ToolForm& form, Annotation::Kind kind, const ToolForm::Get<bool>& applies) {
    const QString id = "diagram:" + annotationNames()[static_cast<int>(kind)];
    const QString name = annotationName(kind, form.workspace.document.slide());
    const EditedItem item{[kind](const Annotations& annotations) { return annotations.find(kind); }};
    form.when([=](const Slide& slide) { return applies(slide) || item.isOn(slide); });
    auto* on = new QCheckBox(name);
    on->setObjectName(id);
    QObject::connect(on, &QCheckBox::clicked, &form, [=, &form](bool checked) {
        form.workspace.report(form.workspace.document.replace(name, [&](Slide& slide) {
            if (checked && kind >= Annotation::Kind::ObstacleDistance && !slide.part<Target>())
                ensureWall(slide, form.workspace.viewModel().answers.run);
            changeAnnotations(slide, [&](Annotations& annotations) {
                annotations.items.removeIf([&](const Annotation& each) { return each.kind == kind; });
                if (checked)
                    annotations.items << newAnnotation(kind, annotations);
            });
        }));
    });
    auto* style = new QComboBox;
    style->setObjectName(id + ":label");
    style->setAccessibleName(WindowTr::tr("Label for %1").arg(name));
    style->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const Choice& choice : labelChoices(WindowTr::tr("Symbol"), WindowTr::tr("Value"), WindowTr::tr("Both")))
        style->addItem(choice.label, choice.id);
    QObject::connect(style, &QComboBox::activated, &form, [=, &form](int index) {
        form.edit(name, [&](Slide& slide) {
            item.change(slide, [&](Annotation& edited) { edited.label = static_cast<LabelStyle>(index); });
        });
    });
    QLabel* error = plainLabel({}, QPalette::BrightText);
    QLineEdit* symbol = itemTextField(form, id + ":text", WindowTr::tr("Your symbol for %1").arg(name), item, error);
    symbol->setToolTip(symbol->accessibleName());
    symbol->setPlaceholderText(WindowTr::tr("letter"));
    symbol->setFixedWidth(qRound(form.workspace.look().px(46)));
    // The row keeps its height, so that the rows below do not move under the pointer. The lists line up.
    on->setMinimumHeight(style->sizeHint().height());
    on->setMinimumWidth(std::max(on->sizeHint().width(), qRound(form.workspace.look().px(156))));
    QWidget* holder = form.addRow({on, style, symbol}, [=](const Slide& slide) {
        on->setText(annotationName(kind, slide));
        on->setChecked(item.isOn(slide));
        style->setCurrentIndex(static_cast<int>(item.on(slide).label));
        syncItemText(*symbol, *error, item.on(slide).text);
        for (QWidget* control : std::array<QWidget*, 2>{style, symbol})
            setShown(*control, on->isChecked());
    });
    static_cast<QBoxLayout*>(holder->layout())->setStretch(1, 1);
    addErrorBelow(form, error);
}

/// Why a slide that is set to be not to scale is drawn to scale now.
QString whyToScale(const Slide& slide) {
    const Expected<Run> stated = solve(slide.scenario);
    const Expected<Schematic> schematic = stated ? schematicOf(slide, *stated) : stated.problem();
    return schematic ? WindowTr::tr("The trajectory has been revealed, so it is drawn to scale.")
                     : schematic.problem().message;
}

/// A schematic has no automatic labels, so an empty one starts with what a question usually gives.
void setNotToScale(Slide& slide, bool on) {
    changeAnnotations(slide, [&](Annotations& annotations) {
        annotations.notToScale = on;
        if (!on || std::ranges::any_of(annotations.items, &Annotation::describesLaunch))
            return;
        QList<Annotation::Kind> kinds{Annotation::Kind::Angle, Annotation::Kind::Velocity};
        if (slide.scenario.value(Role::StartY) != slide.scenario.value(Role::GroundLevel))
            kinds << Annotation::Kind::LaunchHeight;
        if (slide.part<Wall>() || slide.part<Target>())
            kinds << Annotation::Kind::ObstacleDistance << Annotation::Kind::ObstacleHeight;
        for (const Annotation::Kind kind : kinds)
            annotations.items << newAnnotation(kind, annotations);
    });
}

void addSchematicSwitches(ToolForm& form) {
    const auto isChosen = [](const Slide& slide) { return annotationsOn(slide).notToScale; };
    const auto isShown = [&form] { return form.workspace.viewModel().stage.notToScale; };
    form.addCheck("diagram:not_to_scale", WindowTr::tr("Not to scale"), isChosen, setNotToScale);
    form.when([=](const Slide& slide) { return isChosen(slide) && !isShown(); });
    form.addLabel("diagram:why", QPalette::BrightText, whyToScale);
    form.when([=](const Slide& slide) { return isShown() && (slide.part<Wall>() || slide.part<Target>()); });
    form.addCheck(
        "diagram:whole_path", WindowTr::tr("Draw the whole trajectory"),
        [](const Slide& slide) { return annotationsOn(slide).wholePath; },
        [](Slide& slide, bool on) { changeAnnotations(slide, [on](Annotations& all) { all.wholePath = on; }); });
    form.when([=, &form](const Slide& slide) {
        return !isChosen(slide) && form.workspace.viewModel().hides(RevealItem::Kind::Path);
    });
    form.addHint(WindowTr::tr("While the trajectory is hidden, only the launch is marked. Choose “Not to scale” to "
                              "show the whole diagram with the question."));
}

void addSwitchesForScale(ToolForm& form) {
    form.when([&form](const Slide& /*slide*/) { return !form.workspace.viewModel().stage.notToScale; });
    form.addCheck(
        "diagram:alone", WindowTr::tr("Hide the launcher and the automatic labels"),
        [](const Slide& slide) { return annotationsOn(slide).hidesAutomaticLabels; },
        [](Slide& slide, bool on) {
            changeAnnotations(slide, [on](Annotations& annotations) { annotations.hidesAutomaticLabels = on; });
        });
    form.addCheck(
        "diagram:no_axes", WindowTr::tr("Hide the axes and the grid"),
        [](const Slide& slide) { return slide.display.styles.value(kStagePicture).axesHidden; },
        [](Slide& slide, bool on) {
            PictureStyle style = slide.display.styles.value(kStagePicture);
            style.axesHidden = on;
            style.grid = on ? Grid::None : Grid::Major;
            setPictureStyle(slide, kStagePicture, style);
        });
}

/// A question mark hides only its own label, so this offers to hide the answer everywhere.
void addAskButton(ToolForm& form) {
    const auto isUnknown = [](const Annotation& item) { return item.label == LabelStyle::QuestionMark; };
    form.when([=](const Slide& slide) {
        return !slide.asksFirst() && std::ranges::any_of(annotationsOn(slide).items, isUnknown);
    });
    form.addButton("diagram:ask", WindowTr::tr("Ask it, and hide the answers"), [=](Slide& slide) {
        const Annotations annotations = annotationsOn(slide);
        for (const Annotation& item : annotations.items) {
            const Role role = item.kind == Annotation::Kind::Range ? Role::Range : Role::ApexHeight;
            const bool isResult = item.kind == Annotation::Kind::Range || item.kind == Annotation::Kind::MaximumHeight;
            if (isResult && isUnknown(item) && slide.question.asks.size() < kMostAsks)
                setListed(slide.question.asks, slide.model().idOf(role), true);
        }
        askFirst(slide);
    });
}

} // namespace

void buildDiagramTool(ToolForm& form) {
    using enum Annotation::Kind;
    const bool hasLaunch = form.model().abilities.launch.has_value();
    if (hasLaunch)
        addSchematicSwitches(form);
    addSwitchesForScale(form);
    const auto applies = [](Annotation::Kind kind, const Slide& slide) {
        return kind != LaunchHeight || !slide.unknowns().isEmpty() ||
               slide.scenario.value(Role::StartY) != slide.scenario.value(Role::GroundLevel);
    };
    for (const Annotation::Kind kind :
         {Angle, Velocity, Components, LaunchHeight, MaximumHeight, Range, ObstacleDistance, ObstacleHeight})
        if (hasLaunch)
            addLaunchItem(form, kind, std::bind_front(applies, kind));
    addAskButton(form);
    addOwnItems(form);
}

} // namespace arcwise
