pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// Its fields are the world's own, so they are saved with it and can be undone.
Sheet {
    id: sheet

    required property Publisher publisher

    title: qsTr("Publish as a web page")
    width: 620

    buttons: [
        PushButton {
            objectName: "closePublish"
            text: qsTr("Close")

            onClicked: sheet.close()
        },
        PushButton {
            glyph: "arrow-up-right"
            objectName: "openInBrowser"
            outlined: true
            text: qsTr("Open in browser")

            onClicked: sheet.publisher.openInBrowser()
        },
        PushButton {
            objectName: "publishPage"
            primary: true
            text: qsTr("Publish…")

            onClicked: sheet.publisher.chooseFile()
        }
    ]

    Connections {
        function onBegun(): void {
            sheet.open();
        }
        function onFinished(): void {
            sheet.close();
        }

        target: sheet.publisher
    }
    Words {
        Layout.fillWidth: true
        color: Theme.textMuted
        text: qsTr("One file that plays anywhere, with no connection. Your notes stay out of it.")
        wraps: true
    }
    ScrollColumn {
        id: fields

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, Window.height - 220)
        Layout.preferredWidth: 0

        When {
            holds: sheet.visible

            Column {
                spacing: 6
                width: fields.width - 12

                Form {
                    keys: ["title", "publication/author", "publication/blurb"]
                    pointer: ""
                }
                Labelled {
                    label: qsTr("Cover")

                    PictureField {
                        pictureHeight: 56
                        pointer: "/publication/cover"
                        side: 1200
                    }
                }
                FormRow {
                    pointer: "/publication/theme"
                }
                FormRow {
                    placeholder: qsTr("fresh")
                    pointer: "/publication/seed"
                }
                FormRow {
                    pointer: "/publication/storyboard"
                }
                FormRow {
                    pointer: "/publication/hindsight"
                }
            }
        }
    }
}
