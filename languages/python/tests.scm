((function_definition name: (identifier) @test.name) (#match? @test.name "^test"))
((module (function_definition name: (identifier) @_name) @test) (#match? @_name "^test"))
((block (function_definition name: (identifier) @_name) @test) (#match? @_name "^test"))
((decorated_definition (function_definition name: (identifier) @_name)) @test (#match? @_name "^test"))
((function_definition parameters: (parameters . (identifier) @test.marker)) (#eq? @test.marker "self"))

((decorated_definition (decorator) @_mark) @skipped (#match? @_mark "^@[\\w.]*\\b(skip|xfail|expectedFailure)"))
((call function: (attribute) @_name) @skipped (#match? @_name "^(pytest\\.skip|self\\.skipTest)$"))
(decorated_definition (class_definition)) @repetition

(assignment left: [(identifier) @definition.name (attribute attribute: (identifier) @definition.name)]) @definition
(function_definition name: (identifier) @definition.name)
((module (function_definition name: (identifier) @_name) @definition) (#not-match? @_name "^(setUp|setup)"))
((block (function_definition name: (identifier) @_name) @definition) (#not-match? @_name "^(setUp|setup)"))
(decorated_definition (function_definition)) @definition
(assignment left: (subscript)) @change
[(augmented_assignment) (binary_operator right: (list)) (list (list_splat))] @extension
((attribute attribute: (identifier) @extension) (#any-of? @extension "append" "extend"))

[(list) (tuple)] @list
(argument_list) @arguments
(string) @string
[(integer) (unary_operator)] @number
[(list [(identifier) (attribute) (none)] @name) (tuple [(identifier) (attribute) (none)] @name) (argument_list [(identifier) (attribute) (none)] @name)]
[(binary_operator) (list_comprehension) (subscript) (list_splat)] @computed
((keyword_argument name: (identifier) @_name) @computed @comment (#any-of? @_name "id" "ids" "reason" "msg"))
; A string that is a statement is a comment, or code that has been put aside.
(expression_statement . (string) @computed @comment .)
(comment) @comment
