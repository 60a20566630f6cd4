// Formulas as trees that can be evaluated.
#pragma once

#include "base/quantity.h"
#include "kinematics/motion.h"

#include <memory>

namespace arcwise {

/// A number, or a vector of two or three. Angles are radians here, whatever their unit.
struct Value {
    Vec3 parts = {};
    int size = 1;

    double number() const { return parts.x; }
};

/// The motion and the time at which an expression is evaluated.
struct Moment {
    const Motion* motion = nullptr;
    double t = 0;
};

enum class Op {
    Number,
    Symbol,
    Pi,
    Add,
    Subtract,
    Negate,
    Multiply,
    Divide,
    Power,
    Root,
    Magnitude,
    Function,
    Tuple,
    Dot,
    Cross,
    Rate,
    Numeral,   ///< A number that stands for a symbol, in display units
    PlusMinus, ///< Written a ± b. Its `value` is the sign that holds
    Integral,  ///< With respect to t. `value` is its value at the start
    Marked,    ///< Highlights its operand as changed
    Struck,    ///< Strikes out its operand, which is about to cancel
};
enum class Function { Sin, Cos, Tan, Acos, Atan, Atan2, Exp, Ln, Asin, Sinh, Cosh, Tanh, Log };

/// How a Numeral is written.
enum class NumeralForm {
    Trimmed,   ///< 9.81
    Kept,      ///< As Trimmed, but `tidy` does not drop it as a factor of 1
    Truncated, ///< 3.299…, for a value that is carried unrounded
    Given,     ///< 3 m
    Result,    ///< 3.30 s
};

/// An immutable expression tree. Only `tidy` simplifies it: what is written is what is printed and evaluated.
class Expr {
public:
    struct Node {
        Op op = Op::Number;
        std::vector<Expr> operands = {};
        Value value = {};
        Function function = Function::Sin;
        Quantity quantity = {};
        /// Gives the value of a symbol that changes along the motion.
        std::function<Value(Moment)> follow = {};
        bool varies = false;
        /// The significant figures with which a Numeral is written.
        int figures = 0;
        NumeralForm form = NumeralForm::Trimmed;
    };

    Expr(double number);
    explicit Expr(Node node);

    const Node* operator->() const { return m_node.get(); }
    Value evaluate(Moment moment = {}) const;
    double number() const { return evaluate().number(); }
    /// The same operation on other operands.
    Expr with(const std::vector<Expr>& operands) const;
    /// The same operation on `change(operand)` for each operand. A leaf is returned as it is.
    template <typename Change>
    Expr mapOperands(Change change) const {
        std::vector<Expr> operands;
        for (const Expr& operand : m_node->operands)
            operands.push_back(change(operand));
        return operands.empty() ? *this : with(operands);
    }
    bool isSameNode(const Expr& other) const { return m_node == other.m_node; }

private:
    std::shared_ptr<const Node> m_node;
};

/// A symbol with a fixed value, given in the quantity's own unit.
Expr symbol(const Quantity& quantity, double value);
Expr symbol(const Quantity& quantity, Value value);
Expr symbol(const Quantity& quantity, std::function<Value(Moment)> follow);
Expr pi();
Expr half();
Expr operator+(const Expr& a, const Expr& b);
Expr operator-(const Expr& a, const Expr& b);
Expr operator-(const Expr& a);
Expr operator*(const Expr& a, const Expr& b);
Expr operator/(const Expr& a, const Expr& b);
Expr power(const Expr& base, const Expr& exponent);
Expr square(const Expr& base);
Expr root(const Expr& a);
Expr magnitude(const Expr& a);
Expr call(Function function, const std::vector<Expr>& arguments);
Expr sine(const Expr& a);
Expr cosine(const Expr& a);
Expr tangent(const Expr& a);
Expr tuple(const std::vector<Expr>& parts);
Expr dotProduct(const Expr& a, const Expr& b);
Expr crossProduct(const Expr& a, const Expr& b);
/// The derivative with respect to t, evaluated by finite differences along the motion.
Expr rate(const Expr& a);

/// The antiderivative that has this value at the start of the motion.
Expr antiderivative(const Expr& a, double atStart);
Expr plusMinus(const Expr& a, const Expr& b, bool plusHolds);
Expr marked(const Expr& a);
Expr struck(const Expr& a);
/// A whole number of degrees.
Expr angleOf(int degrees);

/// For a caption's `formulas` or `figures`.
inline std::shared_ptr<const std::vector<Expr>> sharedSides(std::vector<Expr> sides) {
    return std::make_shared<const std::vector<Expr>>(std::move(sides));
}

inline bool isTrigonometric(const Expr& expr) {
    return expr->op == Op::Function && expr->function <= Function::Tan;
}

/// As `std::pow`, but a negative base has its odd roots: (−8)^(1/3) is −2.
double realPower(double base, double exponent);
/// A function of one argument, as the standard library computes it: NaN outside its domain.
double functionValue(Function function, double x);

} // namespace arcwise
