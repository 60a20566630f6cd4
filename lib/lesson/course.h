// The conventions of the courses that a teacher can choose.
#pragma once

#include "lesson/lesson.h"

namespace arcwise {

/// The id of a teacher's own conventions.
inline constexpr QLatin1String kOwnCourse("own");

struct Course {
    /// Empty if the teacher has chosen none.
    QString id = {};
    WorkingStyle style = {};
    /// On the Earth, in m/s².
    double gravity = 9.81;

    friend bool operator==(const Course&, const Course&) = default;
};

struct NamedCourse {
    QString name;
    Course course;
    int digits = 3;
    UnitSystem units = UnitSystem::Metric;
};

/// Each follows its published formula sheet. docs/solutions.md lists them.
std::vector<NamedCourse> courses();
/// Gives the course's g to each of the slide's runs that has a usual value for the Earth, or the value `previous`.
void useGravityOf(const Course& course, Slide& slide, double previous = 9.81);
/// Applies the course's style of working and its g.
void useCourse(const Course& course, Lesson& lesson);
/// Applies an edit of the course. The slides keep their g unless another course, or another g, has been chosen.
void changeCourse(const Course& before, const Course& after, Lesson& lesson);

} // namespace arcwise
