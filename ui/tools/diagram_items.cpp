// The diagram tool's controls for points, texts and arrows.
#include "base/tr.h"
#include "lesson/diagram/annotation_marks.h"
#include "tools/diagram_controls.h"
#include "views/controls/widgets.h"

namespace arcwise {
namespace {

QString idOf(std::optional<LabelStyle> style) {
    return style ? labelStyleNames()[static_cast<int>(*style)] : QString();
}

std::optional<LabelStyle> labelStyleOf(const QString& id) {
    return id.isEmpty() ? std::nullopt : std::optional(static_cast<LabelStyle>(labelStyleNames().indexOf(id)));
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
    const auto isPoint = [=](const Slide& slide) {
        return item.isOn(slide) && item.on(slide).kind == Annotation::Kind::Point;
    };
    form.when([=](const Slide& slide) { return item.isOn(slide); });
    text->setPlaceholderText(WindowTr::tr("Letter or text"));
    form.add(text, [=](const Slide& slide) { syncItemText(*text, *error, item.on(slide).text); });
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
            id, name,
            afterPrompt(WindowTr::tr("Not drawn"),
                        labelChoices(WindowTr::tr("Symbol"), WindowTr::tr("Value"), WindowTr::tr("Symbol and value"))),
            [item, part = part](const Slide& slide) { return idOf(item.on(slide).*part); },
            [item, part = part](Slide& slide, const QString& chosen) {
                item.change(slide, [&](Annotation& edited) { edited.*part = labelStyleOf(chosen); });
            });
}

/// A new point shows the same vectors as the point before it.
Annotation nextItem(Annotation::Kind kind, const Annotations& existing) {
    Annotation item = newAnnotation(kind, existing);
    for (const Annotation& earlier : existing.items)
        if (kind == Annotation::Kind::Point && earlier.kind == kind)
            std::tie(item.label, item.velocity, item.components) =
                std::tie(earlier.label, earlier.velocity, earlier.components);
    return item;
}

} // namespace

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
    QLineEdit* text = itemTextField(form, "diagram:text", WindowTr::tr("Letter or text"), item, error);
    const auto addButton = [&](Annotation::Kind kind, const QString& label) {
        return form.button("diagram:add_" + annotationNames()[static_cast<int>(kind)], label, [=, &form] {
            *chosen = kMostAnnotations;
            form.edit(label, [&](Slide& slide) {
                changeAnnotations(slide, [&](Annotations& all) { all.items << nextItem(kind, all); });
            });
            text->setFocus();
            text->selectAll();
        });
    };
    form.when();
    form.addRow({addButton(Annotation::Kind::Point, WindowTr::tr("Add a point")),
                 addButton(Annotation::Kind::Text, WindowTr::tr("Add text")),
                 addButton(Annotation::Kind::Arrow, WindowTr::tr("Add an arrow"))});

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

} // namespace arcwise
