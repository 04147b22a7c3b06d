pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// What the author must know, whichever workspace they are in.
Column {
    id: banners

    readonly property bool inRun: session.isOpen && session.workspace.needsRun && session.logName === ""
    required property Session session

    signal limitsRequested

    Banner {
        isAlarm: false
        objectName: "logBanner"
        text: banners.session.logName === "" ? "" : qsTr("Sift shows the log %1, with the patterns of the open world.").arg(banners.session.logName)
        width: banners.width

        PushButton {
            objectName: "logColumns"
            outlined: true
            text: qsTr("Columns…")
            tip: qsTr("Say which is the verb, the subject and the time")

            onClicked: banners.session.logOpener.askAgain()
        }
        PushButton {
            objectName: "closeLog"
            outlined: true
            text: qsTr("Close the log")

            onClicked: banners.session.closeLog()
        }
    }
    Repeater {
        model: banners.session.recovered

        Banner {
            id: copy

            required property int index
            required property string title
            required property string when

            isAlarm: false
            objectName: "recoveryBanner"
            text: qsTr("Dramaturg did not close properly. Your unsaved work on “%1”, from %2, has been kept.").arg(title).arg(when)
            width: banners.width

            PushButton {
                objectName: "restore"
                primary: true
                text: qsTr("Restore it")

                onClicked: banners.session.restore(copy.index)
            }
            PushButton {
                objectName: "discard"
                outlined: true
                text: qsTr("Discard…")

                onClicked: banners.session.discardRecovered(copy.index)
            }
        }
    }
    Banner {
        objectName: "diskBanner"
        text: WorldFile.changedOnDisk ? qsTr("Another program has changed or removed %1. Saving will ask before it replaces anything.").arg(banners.session.fileLabel) : ""
        width: banners.width

        PushButton {
            objectName: "merge"
            primary: true
            text: qsTr("Merge")
            tip: qsTr("Bring those changes in, and keep your own")

            onClicked: banners.session.merger.begin()
        }
        PushButton {
            objectName: "reload"
            outlined: true
            text: qsTr("Read it again")

            onClicked: banners.session.reload()
        }
        PushButton {
            outlined: true
            text: qsTr("Keep mine")

            onClicked: WorldFile.changedOnDisk = false
        }
    }
    Banner {
        objectName: "errorsBanner"
        text: banners.inRun && banners.session.build.problems.errors > 0 ? qsTr("The world has errors, so this is the last version that had none.") : ""
        width: banners.width
    }
    Banner {
        objectName: "stopBanner"
        text: banners.inRun ? banners.session.playback.stopMessage : ""
        width: banners.width

        PushButton {
            outlined: true
            text: qsTr("Limits…")

            onClicked: banners.limitsRequested()
        }
    }
    Banner {
        glyph: "octagon"
        isAlarm: false
        objectName: "breakBanner"
        text: banners.session.workspace === banners.session.run && banners.session.playback.breakMessage !== "" ? qsTr("Breakpoint: %1").arg(banners.session.playback.breakMessage) : ""
        width: banners.width
    }
    Banner {
        objectName: "branchBanner"
        text: banners.session.workspace === banners.session.run ? banners.session.run.branches.trouble : ""
        width: banners.width
    }
    Banner {
        objectName: "differenceBanner"
        text: banners.session.difference === "" ? "" : qsTr("This scenario’s world and seed give a story that differs from the one in the file %1. What you see is the replay; the file is unchanged.").arg(banners.session.difference)
        width: banners.width
    }
}
