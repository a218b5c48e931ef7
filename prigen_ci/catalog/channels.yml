# Frameworks that keep a value under a key and give it to whoever asks for that key. docs/catalog.md explains the
# entries. An own method that passes its parameter on as the key counts as the same read or write.

- channel: preference
  type: [android.content.SharedPreferences, androidx.security.crypto.EncryptedSharedPreferences, androidx.datastore.preferences, com.tencent.mmkv, com.orhanobut.hawk, com.pixplicity.easyprefs, io.paperdb, com.russhwolf.settings]
  writes: [put*, encode, set, write]
  reads: [get*, decode*, read]
- channel: preference
  key_made_by: ['*PreferencesKey', preferencesKey]
  writes: [put, set]
  reads: [get]

- channel: extra
  writes: [putExtra, 'put*Extra']
  reads: ['get*Extra']
- channel: extra
  carries: [putExtra, putExtras, replaceExtras, setArguments, setFragmentResult, navigate, setData]
- channel: extra
  type: [android.content.Intent, android.os.Bundle, android.os.BaseBundle, android.os.PersistableBundle, androidx.lifecycle.SavedStateHandle]
  reads: [get*]
- channel: extra
  type: androidx.lifecycle.SavedStateHandle
  writes: [set, put]

- channel: work
  carries: [setInputData]
- channel: work
  type: androidx.work
  reads: [get*]

# A write is whatever the catalog takes for storage in a stream that one of these opened. `writes` and `reads` tell
# what an own method does with a file whose name it is given.
- channel: file
  opens: [File, FileInputStream, FileReader, FileOutputStream, FileWriter, RandomAccessFile, PrintWriter, openFileInput, openFileOutput, getFileStreamPath]
  writes: [write*, print, println, appendText, appendBytes]
  reads: [read*, useLines, forEachLine]
