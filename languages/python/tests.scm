((function_definition name: (identifier) @test.name) (#match? @test.name "^test"))
((module (function_definition name: (identifier) @_name) @test) (#match? @_name "^test"))
((block (function_definition name: (identifier) @_name) @test) (#match? @_name "^test"))
((decorated_definition (function_definition name: (identifier) @_name)) @test (#match? @_name "^test"))
((function_definition parameters: (parameters . (identifier) @test.marker)) (#eq? @test.marker "self"))

((decorated_definition (decorator) @_mark) @skipped (#match? @_mark "^@[\\w.]*\\b(skip|xfail|expectedFailure)"))
((call function: (attribute) @_name) @skipped (#match? @_name "^(pytest\\.skip|self\\.skipTest)$"))
(decorated_definition (class_definition)) @repetition

(assignment left: [(identifier) @definition.name (attribute attribute: (identifier) @definition.name)]) @definition
((function_definition name: (identifier) @definition.name) @definition (#not-match? @definition.name "^(setUp|setup)"))
(assignment left: (subscript)) @change

[(list) (tuple)] @list
(argument_list) @arguments
(string) @string
[(integer) (unary_operator)] @number
[(list [(identifier) (attribute) (none)] @name) (tuple [(identifier) (attribute) (none)] @name) (argument_list [(identifier) (attribute) (none)] @name)]
[(binary_operator) (list_comprehension) (subscript) (list_splat)] @computed
; A string that is a statement is a comment, or code that has been put aside.
(expression_statement . (string) @computed @comment .)
(comment) @comment
