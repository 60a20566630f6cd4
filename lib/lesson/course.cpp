#include "lesson/course.h"

#include "base/tr.h"

namespace arcwise {
namespace {

void useStyleOf(const Course& course, WorkingStyle& style) {
    style.method = course.style.method;
    style.letters = course.style.letters;
    style.equations = course.style.equations;
    style.quoted = course.style.quoted;
}

} // namespace

std::vector<NamedCourse> courses() {
    using Style = WorkingStyle;
    const auto course = [](const QString& id, double gravity, Style::Letters letters, Style::Equations equations,
                           Style::Quoted quoted, Style::Method method = Style::Method::Algebra) {
        return Course{id, {.method = method, .letters = letters, .equations = equations, .quoted = quoted}, gravity};
    };
    using enum Style::Letters;
    using enum Style::Quoted;
    constexpr Style::Equations suvat = Style::Equations::Suvat;
    constexpr Style::Equations withG = Style::Equations::Gravity;
    return {{Tr::tr("A-level Mathematics"), course("a-level", 9.8, Suvat, suvat, None, Style::Method::Calculus)},
            {Tr::tr("A-level Physics"), course("a-level-physics", 9.81, Suvat, suvat, None)},
            {Tr::tr("IB Physics"), course("ib", 9.8, Suvat, suvat, None)},
            {Tr::tr("AP Physics"), course("ap", 9.8, V0, Style::Equations::Components, None)},
            {Tr::tr("Algebra-based US physics"), course("us", 9.8, V0, withG, Range)},
            {Tr::tr("NCERT"), course("ncert", 9.8, V0, withG, All)},
            {Tr::tr("JEE"), course("jee", 10, V0, withG, All, Style::Method::Calculus)},
            {Tr::tr("Chinese senior-school physics"), course("china", 10, V0, withG, None)}};
}

void useGravityOf(const Course& course, Slide& slide, double previous) {
    const auto use = [&](Scenario& scenario) {
        if (QList{9.8, 9.81, 10.0, previous}.contains(scenario.value(Role::Gravity)))
            scenario = scenario.with(Role::Gravity, course.gravity);
    };
    if (course.id.isEmpty() && previous == course.gravity)
        return;
    use(slide.scenario);
    for (Pin& pin : slide.pins)
        use(pin.scenario);
}

void useCourse(const Course& course, Lesson& lesson) {
    useStyleOf(course, lesson.style);
    for (Slide& slide : lesson.slides)
        useGravityOf(course, slide);
}

void changeCourse(const Course& before, const Course& after, Lesson& lesson) {
    useStyleOf(after, lesson.style);
    const bool choseCourse = after.id != before.id && after.id != kOwnCourse;
    if (choseCourse || after.gravity != before.gravity)
        for (Slide& slide : lesson.slides)
            useGravityOf(after, slide, before.gravity);
}

} // namespace arcwise
