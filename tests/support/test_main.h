#pragma once

#include <QRegularExpression>
#include <QTest>

#include <stdexcept>

namespace ratcade::test {

/// Fails the current test and leaves it, from any depth. For a helper that has nothing to return.
[[noreturn]] inline void abandonTest(const QByteArray &reason)
{
    throw std::runtime_error(reason.toStdString());
}

/// Runs the test functions of \a Test so that any Qt warning fails one, and an exception ends only that one.
///
/// Left alone, Qt Test ends the whole run at an exception. It has no hook around a test function, but it calls each
/// through the meta-object, so this class hands it one whose calls are wrapped.
template <typename Test>
class Guarded : public Test
{
public:
    const QMetaObject *metaObject() const override
    {
        static const QMetaObject wrapped = [] {
            QMetaObject copy = Test::staticMetaObject;
            copy.d.static_metacall = &call;
            return copy;
        }();
        return &wrapped;
    }

private:
    static void call(QObject *test, QMetaObject::Call kind, int index, void **arguments)
    {
        // These two are about the machine: the offscreen platform has no window manager, and a container no session.
        static const QRegularExpression anyOther(
            QStringLiteral("^(?!This plugin does not support |QStandardPaths: XDG_RUNTIME_DIR not set)"));
        QTest::failOnWarning(anyOther);
        try {
            Test::staticMetaObject.d.static_metacall(test, kind, index, arguments);
        } catch (const std::exception &error) {
            QTest::qFail(error.what(), __FILE__, __LINE__);
        }
    }
};

} // namespace ratcade::test

/// Every test program ends in this, in place of QTEST_MAIN. It makes a QApplication if the test links Qt Widgets.
#define RATCADE_TEST_MAIN(Test) QTEST_MAIN(ratcade::test::Guarded<Test>)
