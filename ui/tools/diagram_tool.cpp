// The controls that draw a textbook's diagram on the trajectory.
#include "base/tr.h"
#include "lesson/features/annotation_marks.h"
#include "lesson/features/schematic.h"
#include "lesson/features/target.h"
#include "lesson/features/wall.h"
#include "lesson/question/proofreading.h"
#include "lesson/slide/edits.h"
#include "tools/tool_form.h"
#include "views/controls/widgets.h"

namespace arcwise {
namespace {

using ItemKind = Annotation::Kind;

constexpr auto annotationsOn = partOrDefault<Annotations>;

void changeAnnotations(Slide& slide, const std::function<void(Annotations&)>& change) {
    Annotations annotations = annotationsOn(slide);
    change(annotations);
    setAnnotations(slide, annotations);
}

/// The item that a group of controls edits. Its index may be out of range, and the controls are then hidden.
struct EditedItem {
    std::function<qsizetype(const Annotations&)> index;

    bool isOn(const Slide& slide) const {
        const Annotations annotations = annotationsOn(slide);
        return index(annotations) >= 0 && index(annotations) < annotations.items.size();
    }
    Annotation on(const Slide& slide) const { return annotationsOn(slide).items.value(index(annotationsOn(slide))); }
    void change(Slide& slide, const std::function<void(Annotation&)>& edit) const {
        if (isOn(slide))
            changeAnnotations(slide, [&](Annotations& annotations) { edit(annotations.items[index(annotations)]); });
    }
};

std::vector<Choice> labelChoices(const QString& symbol, const QString& value, const QString& both) {
    const QStringList ids = labelStyleNames();
    return {{ids[0], symbol},
            {ids[1], value},
            {ids[2], both},
            {ids[3], WindowTr::tr("Question mark")},
            {ids[4], WindowTr::tr("No label")}};
}

std::vector<Choice> labelChoices() {
    return labelChoices(WindowTr::tr("Symbol"), WindowTr::tr("Value"), WindowTr::tr("Symbol and value"));
}

QString idOf(std::optional<LabelStyle> style) {
    return style ? labelStyleNames()[static_cast<int>(*style)] : QString();
}

std::optional<LabelStyle> labelStyleOf(const QString& id) {
    return id.isEmpty() ? std::nullopt : std::optional(static_cast<LabelStyle>(labelStyleNames().indexOf(id)));
}

/// A text that cannot be read stays in its field with the reason below it, and does not reach the slide.
QLineEdit* textField(ToolForm& form, const QString& id, const QString& name, const EditedItem& item, QLabel* error) {
    auto* field = new QLineEdit;
    field->setObjectName(id);
    field->setAccessibleName(name);
    field->setMaxLength(kMostTitleCharacters);
    QObject::connect(field, &QLineEdit::textEdited, &form, [=, &form](const QString& text) {
        const Failure failure = checkLabel(text, form.workspace.document.slide());
        error->setText(failure ? failure->message : QString());
        setShown(*error, failure.has_value());
        field->setAccessibleDescription(error->text());
        const QString mergeKey = id + QString::number(item.index(annotationsOn(form.workspace.document.slide())));
        if (!failure && field->isVisible())
            form.edit(
                name, [&](Slide& slide) { item.change(slide, [&](Annotation& edited) { edited.text = text; }); },
                mergeKey);
    });
    return field;
}

void syncText(QLineEdit& field, QLabel& error, const QString& text) {
    if (!field.hasFocus())
        error.hide();
    if (error.isHidden())
        showFieldText(field, text);
}

/// Adds a label that stays hidden until a field has something to say.
void addErrorBelow(ToolForm& form, QLabel* error) {
    auto* holder = new QWidget;
    column(holder)->addWidget(error);
    error->setObjectName("error");
    error->hide();
    form.layout()->addWidget(holder);
    holder->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void addLaunchItem(ToolForm& form, ItemKind kind, const ToolForm::Get<bool>& applies) {
    const QString id = "diagram:" + annotationNames()[static_cast<int>(kind)];
    const QString name = annotationName(kind, form.workspace.document.slide());
    const EditedItem item{[kind](const Annotations& annotations) { return annotations.find(kind); }};
    form.when([=](const Slide& slide) { return applies(slide) || item.isOn(slide); });
    auto* on = new QCheckBox(name);
    on->setObjectName(id);
    QObject::connect(on, &QCheckBox::clicked, &form, [=, &form](bool checked) {
        form.workspace.report(form.workspace.document.replace(name, [&](Slide& slide) {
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
    for (const Choice& choice : labelChoices())
        style->addItem(choice.label, choice.id);
    QObject::connect(style, &QComboBox::activated, &form, [=, &form](int index) {
        form.edit(name, [&](Slide& slide) {
            item.change(slide, [&](Annotation& edited) { edited.label = static_cast<LabelStyle>(index); });
        });
    });
    QLabel* error = plainLabel({}, QPalette::BrightText);
    QLineEdit* symbol = textField(form, id + ":text", WindowTr::tr("Your symbol for %1").arg(name), item, error);
    symbol->setToolTip(symbol->accessibleName());
    symbol->setPlaceholderText(WindowTr::tr("letter"));
    symbol->setFixedWidth(qRound(form.workspace.look().px(46)));
    QWidget* holder = form.addRow({on, style, symbol}, [=](const Slide& slide) {
        on->setText(annotationName(kind, slide));
        on->setChecked(item.isOn(slide));
        style->setCurrentIndex(static_cast<int>(item.on(slide).label));
        syncText(*symbol, *error, item.on(slide).text);
        for (QWidget* control : std::array<QWidget*, 2>{style, symbol})
            setShown(*control, on->isChecked());
    });
    static_cast<QBoxLayout*>(holder->layout())->setStretch(1, 1);
    addErrorBelow(form, error);
}

std::vector<Choice> placeChoices(const Model& model) {
    const bool hasLaunch = model.abilities.launch.has_value();
    std::vector<Choice> places{{"start", hasLaunch ? WindowTr::tr("The launch") : WindowTr::tr("The start")},
                               {"highest", WindowTr::tr("The highest point")},
                               {"end", hasLaunch ? WindowTr::tr("The landing") : WindowTr::tr("The end")},
                               {"share", WindowTr::tr("A fraction of the time")}};
    for (const Role role : {Role::Time, Role::X, Role::Y})
        if (const Channel* channel = model.channel(role))
            places.push_back({channel->id, WindowTr::tr("A given value of %1").arg(plainSymbol(channel->symbol))});
    return places;
}

QString idOf(const MotionPlace& place) {
    if (place.kind != MotionPlace::Kind::Share)
        return place.kind == MotionPlace::Kind::Highest ? "highest" : place.channel;
    return place.value == 0 ? "start" : place.value == 1 ? "end" : "share";
}

/// A given value starts at a round one on the motion, unless the motion is hidden.
MotionPlace placeOf(const QString& id, const Model& model, const SharedRun& run) {
    using enum MotionPlace::Kind;
    const int channel = indexOf(model.channels, id);
    if (channel >= 0)
        return {Where, run ? roundedToFigures(run->channel(channel, *stateAt({Share, 0.3}, *run)), 2) : 1, id};
    return id == "highest" ? MotionPlace{Highest} : MotionPlace{Share, id == "start" ? 0 : id == "end" ? 1 : 0.3};
}

/// The field for the fraction of the time, or for the value of t, x or y.
void addPlaceValue(ToolForm& form, const EditedItem& item) {
    const auto hasValue = [=](const Slide& slide) {
        const MotionPlace place = item.on(slide).place;
        return item.isOn(slide) && (place.kind == MotionPlace::Kind::Where || idOf(place) == "share");
    };
    form.when(hasValue);
    form.addNumber(
        [=](const Slide& slide) {
            const std::optional<Channel> channel = plottableChannel(slide.model(), item.on(slide).place.channel);
            Parameter field{{"", "", Unit::None, WindowTr::tr("Fraction of the time of flight")}, 0, kPlaceShares, {}};
            if (channel)
                field = {*channel, 0, {-1e9, 1e9}, {}};
            field.id = "diagram:value";
            return field;
        },
        [=](const Slide& slide) { return item.on(slide).place.value; },
        [=](Slide& slide, double value) {
            item.change(slide, [&](Annotation& edited) { edited.place.value = value; });
        });
    form.when([=, &form](const Slide& slide) {
        const SharedRun& run = form.workspace.viewModel().answers.run;
        return item.isOn(slide) && run && !stateAt(item.on(slide).place, *run);
    });
    form.addLabel("diagram:unreached", QPalette::BrightText, [](const Slide& /*slide*/) {
        return WindowTr::tr("The motion never reaches this point, so the item is not drawn.");
    });
}

void addOwnItemControls(ToolForm& form, const EditedItem& item, QLineEdit* text, QLabel* error) {
    const auto isPoint = [=](const Slide& slide) { return item.isOn(slide) && item.on(slide).kind == ItemKind::Point; };
    form.when([=](const Slide& slide) { return item.isOn(slide); });
    text->setPlaceholderText(WindowTr::tr("Letter or text"));
    form.add(text, [=](const Slide& slide) { syncText(*text, *error, item.on(slide).text); });
    addErrorBelow(form, error);
    form.addChoice(
        "diagram:place", WindowTr::tr("Attached to"), placeChoices(form.model()),
        [=](const Slide& slide) { return idOf(item.on(slide).place); },
        [=, &form](Slide& slide, const QString& id) {
            item.change(slide, [&](Annotation& edited) {
                attach(edited, placeOf(id, slide.model(), form.workspace.viewModel().answers.run), slide);
            });
        });
    addPlaceValue(form, item);
    form.when(isPoint);
    form.addChoice(
        "diagram:label", WindowTr::tr("Label"),
        labelChoices(WindowTr::tr("Letter"), WindowTr::tr("Coordinates"), WindowTr::tr("Letter and coordinates")),
        [=](const Slide& slide) { return idOf(item.on(slide).label); },
        [=](Slide& slide, const QString& id) {
            item.change(slide, [&](Annotation& edited) { edited.label = *labelStyleOf(id); });
        });
    for (const auto& [id, name, part] :
         {std::tuple{"diagram:point_velocity", WindowTr::tr("Velocity"), &Annotation::velocity},
          {"diagram:point_components", WindowTr::tr("Components"), &Annotation::components}})
        form.addChoice(
            id, name, afterPrompt(WindowTr::tr("Not drawn"), labelChoices()),
            [item, part = part](const Slide& slide) { return idOf(item.on(slide).*part); },
            [item, part = part](Slide& slide, const QString& chosen) {
                item.change(slide, [&](Annotation& edited) { edited.*part = labelStyleOf(chosen); });
            });
}

/// The points, texts and arrows: buttons that add them, and the controls of the one that is chosen in a list.
void addOwnItems(ToolForm& form) {
    // The position among the own items, which does not change when a launch's item is switched on or off.
    const auto chosen = std::make_shared<qsizetype>(kMostAnnotations);
    const auto ownIndices = [](const Annotations& annotations) {
        QList<qsizetype> indices;
        for (qsizetype i = 0; i < annotations.items.size(); ++i)
            if (!annotations.items[i].describesLaunch())
                indices << i;
        return indices;
    };
    const EditedItem item{[=](const Annotations& annotations) {
        const QList<qsizetype> indices = ownIndices(annotations);
        return indices.value(std::min(*chosen, indices.size() - 1), -1);
    }};
    QLabel* error = plainLabel({}, QPalette::BrightText);
    QLineEdit* text = textField(form, "diagram:text", WindowTr::tr("Letter or text"), item, error);
    const auto addButton = [&](ItemKind kind, const QString& label) {
        return form.button("diagram:add_" + annotationNames()[static_cast<int>(kind)], label, [=, &form] {
            *chosen = kMostAnnotations;
            form.edit(label, [&](Slide& slide) {
                changeAnnotations(slide, [&](Annotations& all) { all.items << newAnnotation(kind, all); });
            });
            text->setFocus();
            text->selectAll();
        });
    };
    form.when();
    form.addRow({addButton(ItemKind::Point, WindowTr::tr("Add a point")),
                 addButton(ItemKind::Text, WindowTr::tr("Add text")),
                 addButton(ItemKind::Arrow, WindowTr::tr("Add an arrow"))});

    auto* list = new QComboBox;
    list->setObjectName("diagram:items");
    list->setAccessibleName(WindowTr::tr("Item to edit"));
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QObject::connect(list, &QComboBox::activated, &form, [=, &form](int index) {
        *chosen = index;
        form.sync();
    });
    QPushButton* remove = form.button("diagram:remove", WindowTr::tr("Remove"), [=, &form] {
        form.edit(WindowTr::tr("Remove"), [&](Slide& slide) {
            changeAnnotations(slide, [&](Annotations& all) { all.items.removeAt(item.index(all)); });
        });
    });
    form.when([=](const Slide& slide) { return item.isOn(slide); });
    QWidget* holder = form.addRow({list, remove}, [=, shown = QStringList{}](const Slide& slide) mutable {
        const Annotations annotations = annotationsOn(slide);
        QStringList names;
        for (const qsizetype i : ownIndices(annotations))
            names << WindowTr::tr("%1: %2").arg(annotationName(annotations.items[i].kind, slide),
                                                annotations.items[i].text.left(30));
        if (std::exchange(shown, names) != names) {
            list->clear();
            list->addItems(names);
        }
        list->setCurrentIndex(static_cast<int>(std::min(*chosen, names.size() - 1)));
    });
    static_cast<QBoxLayout*>(holder->layout())->setStretch(0, 1);
    addOwnItemControls(form, item, text, error);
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
        QList<ItemKind> kinds{ItemKind::Angle, ItemKind::Velocity};
        if (slide.scenario.value(Role::StartY) != slide.scenario.value(Role::GroundLevel))
            kinds << ItemKind::LaunchHeight;
        if (slide.part<Wall>() || slide.part<Target>())
            kinds << ItemKind::ObstacleDistance << ItemKind::ObstacleHeight;
        for (const ItemKind kind : kinds)
            annotations.items << newAnnotation(kind, annotations);
    });
}

} // namespace

void buildDiagramTool(ToolForm& form) {
    const auto isSchematic = [](const Slide& slide) { return annotationsOn(slide).notToScale; };
    const auto always = [](const Slide& /*slide*/) { return true; };
    if (form.model().abilities.launch) {
        form.addCheck("diagram:not_to_scale", WindowTr::tr("Not to scale"), isSchematic, setNotToScale);
        form.when([=, &form](const Slide& slide) {
            return isSchematic(slide) && !form.workspace.viewModel().stage.notToScale;
        });
        form.addLabel("diagram:why", QPalette::BrightText, whyToScale);
        form.when([=, &form](const Slide& slide) {
            return !isSchematic(slide) && form.workspace.viewModel().hides(RevealItem::Kind::Path);
        });
        form.addHint(WindowTr::tr("While the trajectory is hidden, only the launch is marked. Choose “Not to scale” to "
                                  "show the whole diagram with the question."));
        for (const ItemKind kind : {ItemKind::Angle, ItemKind::Velocity, ItemKind::Components})
            addLaunchItem(form, kind, always);
        addLaunchItem(form, ItemKind::LaunchHeight, [](const Slide& slide) {
            return slide.scenario.value(Role::StartY) != slide.scenario.value(Role::GroundLevel) ||
                   !slide.unknowns().isEmpty();
        });
        for (const ItemKind kind : {ItemKind::MaximumHeight, ItemKind::Range})
            addLaunchItem(form, kind, always);
        for (const ItemKind kind : {ItemKind::ObstacleDistance, ItemKind::ObstacleHeight})
            addLaunchItem(form, kind, [](const Slide& slide) { return slide.part<Wall>() || slide.part<Target>(); });
    }
    addOwnItems(form);
    form.when([&form](const Slide& /*slide*/) { return !form.workspace.viewModel().stage.notToScale; });
    form.addCheck(
        "diagram:alone", WindowTr::tr("Hide the automatic labels"),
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

} // namespace arcwise
