# The words of Dagger, Hilt, Anvil and Koin. `*` stands for any letters where a list has one.

# Annotations on a constructor, a method or a field that the framework fills.
injects: [Inject, AssistedInject, ViewModelInject]
# Annotations on a method that supplies its result type.
provides: [Provides, Binds]
# Annotations that make that result one element of a set or a map.
contributes: [IntoSet, IntoMap, ElementsIntoSet]
# Annotations on an interface whose methods give what is bound.
components: [Component, Subcomponent, EntryPoint, MergeComponent, MergeSubcomponent, ContributesTo]
# Types that stand for one object of their type argument.
holders: [Provider, Lazy, Optional]
# Provided types that are the data which they were made of, as against clients that only work with it.
values: [String, UUID, Uri, Location, long, Long, double, Double]
# Annotations and definitions under which all who ask share one object.
scopes: [Singleton, SingleInstanceIn, SingleIn, Single, '*Scoped', single, singleOf, scoped, scopedOf]
# Annotations that bind no class. Any other may have a tool bind it, as Anvil's and Koin's do.
bind_nothing: [Singleton, Reusable, '*Scoped', Suppress, SuppressLint, SuppressWarnings, Deprecated, Keep, OptIn]

# Koin's calls that define a type, and those that ask for one.
definitions: [single, factory, scoped, singleOf, factoryOf, scopedOf]
lookups: [get, inject, getAll, koinInject, getOrNull]
